package leaderboard.shard.catalog;

import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import leaderboard.shard.board.Board;
import leaderboard.shard.period.Period;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.CatalogKeys;
import leaderboard.shard.redis.Commands;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Reply;
import leaderboard.shard.redis.Scans;
import leaderboard.shard.redis.Script;
import leaderboard.shard.redis.Shard;
import leaderboard.shard.value.Times;
import org.springframework.stereotype.Component;

/**
 * The periods that are in Redis. A period enters before its first write and leaves after its last key, so the jobs read
 * their work from here: downtime cannot make them skip a period, and an idle board costs them nothing.
 */
@Component
public final class PeriodIndex {
    private static final Script INDEX = Script.load("period_index");
    private static final Script NAMES = Script.load("period_names");

    private final Redis redis;
    private final Clock clock;

    /** A period that a job has work on, and since when in microseconds. */
    public record Item(String board, long incarnation, String period, long since) {
        private String member() {
            return board + " " + incarnation + " " + period;
        }
    }

    public PeriodIndex(Redis redis, Clock clock) {
        this.clock = clock;
        this.redis = redis;
    }

    /** Enters periods, or moves them to the times that the board's definition now gives. */
    public void schedule(Board board, List<Period> periods) {
        redis.run(periods.stream()
                .map(period -> call(board, period.name(), "due", board.due(period)))
                .toList());
    }

    /** Records that the period is to be sealed whatever happens next. */
    public void beginSeal(Board board, Period period, long now) {
        redis.run(call(board, period.name(), "seal", now));
    }

    public void remove(Board board, String period) {
        redis.run(call(board, period, "remove", 0));
    }

    void forget(Board board, Period period) {
        redis.run(call(board, period.name(), "forget", 0));
    }

    public boolean isSealing(Board board, Period period) {
        String member = new Item(board.name(), board.incarnation(), period.name(), 0).member();
        return redis.run(Commands.read("ZSCORE", CatalogKeys.SEALED, member)).bytesOrNull(0) != null;
    }

    public List<String> names(Board board) {
        List<String> keys = List.of(CatalogKeys.BOARDS, CatalogKeys.periods(board));
        return Scans.names(redis, (after, limit) -> NAMES.call(keys, after, limit));
    }

    /** The board's periods that are in Redis, some of them perhaps empty. */
    public List<Period> periods(Board board) {
        return names(board).stream()
                .map(board::storedPeriod)
                .filter(Objects::nonNull)
                .toList();
    }

    /** Periods whose time to be sealed has come, longest due first. */
    public List<Item> due(long now, int offset, int limit) {
        return items(CatalogKeys.DUE, now, offset, limit);
    }

    /** Periods that wait to be archived, longest waiting first. */
    public List<Item> sealed(int offset, int limit) {
        return items(CatalogKeys.SEALED, Times.FOREVER, offset, limit);
    }

    /** Takes out an item whose board or season no longer exists. */
    public void discard(Item item) {
        redis.run(List.of(
                Commands.write("ZREM", CatalogKeys.DUE, item.member()),
                Commands.write("ZREM", CatalogKeys.SEALED, item.member())));
    }

    /** Enters every period that one of the board's shards holds. */
    public void recover(Board board) {
        long now = Times.now(clock);
        List<Call> calls = new ArrayList<>();
        inShards(board).forEach((name, isSealed) -> {
            Period period = board.storedPeriod(name);
            if (period != null) {
                calls.add(call(board, name, isSealed ? "seal" : "due", isSealed ? now : board.due(period)));
            }
        });
        redis.run(calls);
    }

    /** The periods that the shards' records name, and whether any shard has sealed each. */
    Map<String, Boolean> inShards(Board board) {
        Map<String, Boolean> sealed = new HashMap<>();
        for (Shard shard : Shard.all(board)) {
            Scans.fields(redis, shard.record(), "p:*")
                    .forEach((field, state) ->
                            sealed.merge(field.substring(2), !state.startsWith("o"), Boolean::logicalOr));
        }
        return sealed;
    }

    private List<Item> items(String key, long upTo, int offset, int limit) {
        Reply found = redis.run(
                        Commands.read("ZRANGEBYSCORE", key, "-inf", upTo / 1000, "WITHSCORES", "LIMIT", offset, limit))
                .list(0);
        List<Item> items = new ArrayList<>();
        for (int i = 0; i < found.size(); i += 2) {
            String[] parts = found.bytes(i).split(" ", 3);
            long since = 1000 * (long) Double.parseDouble(found.bytes(i + 1));
            items.add(new Item(parts[0], Long.parseLong(parts[1]), parts[2], since));
        }
        return items;
    }

    private static Call call(Board board, String period, String action, long time) {
        return INDEX.call(
                List.of(CatalogKeys.BOARDS, CatalogKeys.periods(board), CatalogKeys.DUE, CatalogKeys.SEALED),
                board.name(),
                board.incarnation(),
                board.version(),
                period,
                action,
                Math.ceilDiv(time, 1000));
    }
}
