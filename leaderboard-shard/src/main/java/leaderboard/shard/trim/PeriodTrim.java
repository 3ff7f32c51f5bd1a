package leaderboard.shard.trim;

import io.micrometer.core.instrument.Counter;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import leaderboard.core.board.Board;
import leaderboard.core.board.CadenceSettings;
import leaderboard.core.order.Entry;
import leaderboard.core.order.Layout;
import leaderboard.core.period.Period;
import leaderboard.core.ranking.Summary;
import leaderboard.core.ranking.Window;
import leaderboard.core.store.ShardSize;
import leaderboard.shard.key.Shard;
import leaderboard.shard.period.LivePeriods;
import leaderboard.shard.read.LiveStandings;
import leaderboard.shard.redis.Redis;

/** One trim of one period: drop the zeros, refill if too few are ranked, then cut off what is past {@code maxRanked}. */
record PeriodTrim(
        Redis redis, LiveStandings standings, Board board, Period period, Runnable beforeStep, Counter removed) {

    private static final double REFILL_BELOW = 0.9;

    /** Empty for a period that there is nothing to do in. */
    Optional<Summary> run(boolean exactly) {
        CadenceSettings settings = board.definition().of(period.cadence());

        List<ShardSize> shards = new LivePeriods(redis, board).size(period).shards();
        boolean trimmed = shards.stream().anyMatch(ShardSize::trimmed);
        if ((!settings.trims() && !trimmed) || standings.summary().state().isFinal()) {
            return Optional.empty();
        }
        if (trimmed && settings.maxRanked() == 0) {
            refill(Layout.END);
        } else if (settings.dropZeroScores() && shards.stream().anyMatch(ShardSize::hidesZeros)) {
            refill(Layout.START);
        }
        if (settings.dropZeroScores()) {
            dropZeros();
        }
        long wanted = settings.maxRanked();
        if (wanted > 0) {
            refillTo(wanted, exactly ? wanted : (long) Math.ceil(REFILL_BELOW * (double) wanted));
            Window last = standings.at(wanted - 1, 2);
            if (!last.rows().isEmpty() && last.summary().total() > wanted) {
                cut(cutoff(last.rows()), settings.dropZeroScores());
            }
        }
        return Optional.of(standings.summary());
    }

    /**
     * A bound after the first of these entries and before the second, if there is one. It names a player only when
     * nothing else tells the two apart, because an erasure does not reach it.
     */
    private static String cutoff(List<Entry> edge) {
        Entry last = edge.getFirst();
        if (edge.size() == 1 || !edge.getLast().tiesWith(last)) {
            return last.boundAfterTies();
        }
        return edge.getLast().tieTime() == last.tieTime() ? last.boundAfter() : last.boundAfterTieTime();
    }

    private void dropZeros() {
        for (Shard shard : Shard.all(board)) {
            String after = "";
            do {
                beforeStep.run();
                TrimZerosScript.Step step = TrimZerosScript.run(redis, shard, period, after);
                removed.increment((double) step.dropped());
                after = step.last();
            } while (!after.isEmpty());
        }
    }

    /** The shards take turns, so that all of them have the new cut-off after one step each. */
    private void cut(String cutoff, boolean dropZeros) {
        Deque<Shard> unfinished = new ArrayDeque<>(Shard.all(board));
        while (!unfinished.isEmpty()) {
            Shard shard = unfinished.remove();
            beforeStep.run();
            TrimTailScript.Step step = TrimTailScript.run(redis, shard, period, cutoff, dropZeros);
            removed.increment((double) step.unranked());
            if (step.remaining() > 0) {
                unfinished.add(shard);
            }
        }
    }

    /**
     * Ranks trimmed entries again if fewer than {@code tolerated} are ranked. A sample shows about where the new cut-off
     * must be. It is set a little further down than that, and further again if too few are ranked even then.
     */
    private void refillTo(long wanted, long tolerated) {
        long floor = tolerated;
        for (int margin = 3; ; margin *= 4) {
            Window end = standings.around(Layout.END, 1, 0);
            Summary now = end.summary();
            if (now.ranked() >= floor
                    || now.ranked() >= now.total()
                    || now.state().isFinal()) {
                return;
            }
            floor = wanted;
            List<Entry> sample = standings.sample(
                    end.rows().isEmpty() ? Layout.START : end.rows().getFirst().boundAfter());
            Collections.sort(sample);
            double expected = (double) sample.size() * (wanted - now.ranked()) / (now.total() - now.ranked());
            long index = (long) (expected + margin * (Math.sqrt(expected) + 1));
            if (index >= sample.size()) {
                refill(Layout.END);
                return;
            }
            refill(sample.get((int) index).boundAfter());
        }
    }

    private void refill(String cutoff) {
        String token = UUID.randomUUID().toString();
        for (Shard shard : Shard.all(board)) {
            String cursor = TrimRefillScript.FIRST_CURSOR;
            do {
                beforeStep.run();
                cursor = TrimRefillScript.run(redis, shard, period, cutoff, token, cursor);
            } while (!cursor.equals(TrimRefillScript.LAST_CURSOR));
        }
    }
}
