package leaderboard.shard.catalog;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import leaderboard.core.store.IndexedPeriod;
import leaderboard.core.value.Times;
import leaderboard.shard.key.CatalogKeys;
import leaderboard.shard.redis.Commands;
import leaderboard.shard.redis.Redis;
import org.springframework.stereotype.Component;

/**
 * The periods of all boards that wait to be sealed, archived or moved on by a step. The jobs read their work from here, so downtime cannot
 * make them skip a period, and an idle board costs them nothing.
 */
@Component
public final class PeriodQueues {
    private final Commands commands;

    /** The step that a period waits for. */
    public enum Step {
        SEAL,
        ARCHIVE,
        SLIDE
    }

    public PeriodQueues(Redis redis) {
        this.commands = redis.commands();
    }

    /** Longest waiting first. One that leaves during the call can make it miss another, which the next call finds. */
    public List<IndexedPeriod> waiting(Step step, long now) {
        return all(key(step), upToMillis(step, now));
    }

    /** The archived periods whose copy Redis still holds, each with the time when it is to go. */
    public List<IndexedPeriod> held() {
        return all(CatalogKeys.HELD, Long.MAX_VALUE);
    }

    private List<IndexedPeriod> all(String key, long upToMillis) {
        List<IndexedPeriod> all = new ArrayList<>();
        List<IndexedPeriod> page;
        do {
            page = page(key, upToMillis, all.size(), Commands.STEP);
            all.addAll(page);
        } while (page.size() == Commands.STEP);
        return all;
    }

    public Optional<IndexedPeriod> longestWaiting(Step step, long now) {
        return page(key(step), upToMillis(step, now), 0, 1).stream().findFirst();
    }

    public long count(Step step, long now) {
        return commands.sortedSetCountUpTo(key(step), upToMillis(step, now));
    }

    /** Takes out a period whose board or season no longer exists. */
    public void discard(IndexedPeriod period) {
        for (String key : List.of(CatalogKeys.DUE, CatalogKeys.SLIDING, CatalogKeys.SEALED, CatalogKeys.HELD)) {
            commands.sortedSetRemove(key, member(period.board(), period.incarnation(), period.period()));
        }
    }

    /** How {@code period_index.lua} names a period in the queues. */
    static String member(String board, long incarnation, String period) {
        return board + " " + incarnation + " " + period;
    }

    private List<IndexedPeriod> page(String key, long upToMillis, int offset, int limit) {
        return commands.sortedSetUpTo(key, upToMillis, offset, limit).stream()
                .map(found -> {
                    String[] parts = found.member().split(" ", 3);
                    return new IndexedPeriod(parts[0], Long.parseLong(parts[1]), parts[2], 1000 * found.score());
                })
                .toList();
    }

    private static String key(Step step) {
        return switch (step) {
            case SEAL -> CatalogKeys.DUE;
            case ARCHIVE -> CatalogKeys.SEALED;
            case SLIDE -> CatalogKeys.SLIDING;
        };
    }

    private static long upToMillis(Step step, long now) {
        return (step == Step.ARCHIVE ? Times.FOREVER : now) / 1000;
    }
}
