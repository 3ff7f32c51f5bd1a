package leaderboard.shard.trim;

import io.micrometer.core.instrument.Counter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import leaderboard.shard.board.Board;
import leaderboard.shard.board.CadenceSettings;
import leaderboard.shard.catalog.Sizes;
import leaderboard.shard.live.LiveStore;
import leaderboard.shard.order.Entry;
import leaderboard.shard.order.Layout;
import leaderboard.shard.period.Period;
import leaderboard.shard.ranking.Standings;
import leaderboard.shard.ranking.Summary;
import leaderboard.shard.ranking.Window;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Lanes;
import leaderboard.shard.redis.Reply;
import leaderboard.shard.redis.Script;
import leaderboard.shard.redis.Shard;
import leaderboard.shard.value.Chunks;

/** One trim of one period: drop the zeros, refill if too few are ranked, then cut off what is past {@code maxRanked}. */
record PeriodTrim(LiveStore live, Board board, Period period, Runnable beforeStep, Counter removed) {
    private static final Script ZEROS = Script.load("trim_zeros");
    private static final Script TAIL = Script.load("trim_tail");
    private static final Script REFILL = Script.load("trim_refill");
    private static final int ENTRIES_PER_STEP = Lanes.BUDGET / Lanes.UPDATE;
    private static final int MEMBERS_PER_STEP = Lanes.BUDGET;
    private static final double REFILL_BELOW = 0.9;

    /** Empty for a period that there is nothing to do in. */
    Optional<Summary> run(boolean exactly) {
        CadenceSettings settings = board.definition().of(period.cadence());
        Standings standings = live.standings(board, period);
        List<Sizes.ShardSize> shards = live.sizes().of(board, period).shards();
        boolean trimmed = shards.stream().anyMatch(Sizes.ShardSize::trimmed);
        if ((!settings.trims() && !trimmed) || standings.summary().state().isFinal()) {
            return Optional.empty();
        }
        if (trimmed && settings.maxRanked() == 0) {
            refill(Layout.END);
        } else if (settings.dropZeroScores() && shards.stream().anyMatch(Sizes.ShardSize::hidesZeros)) {
            refill(Layout.START);
        }
        if (settings.dropZeroScores()) {
            dropZeros();
        }
        long wanted = settings.maxRanked();
        if (wanted > 0) {
            refillTo(standings, wanted, exactly ? wanted : (long) Math.ceil(REFILL_BELOW * (double) wanted));
            Window last = standings.at(wanted - 1, 2);
            if (!last.rows().isEmpty() && last.summary().total() > wanted) {
                cut(cutoff(last.rows()), settings.dropZeroScores());
            }
        }
        return Optional.of(standings.summary());
    }

    /**
     * A key after the first of these entries and before the second, if there is one. It names a player only when
     * nothing else tells the two apart, because an erasure does not reach it.
     */
    private static String cutoff(List<Entry> edge) {
        Entry last = edge.getFirst();
        if (edge.size() == 1 || !edge.getLast().tiesWith(last)) {
            return last.keyAfterTies();
        }
        return edge.getLast().tieTime() == last.tieTime() ? last.keyAfter() : last.keyAfterTieTime();
    }

    private void dropZeros() {
        for (Shard shard : Shard.all(board)) {
            String after = "";
            do {
                Reply step = step(shard.call(ZEROS, period, after, ENTRIES_PER_STEP));
                removed.increment((double) step.number(0));
                after = step.bytes(1);
            } while (!after.isEmpty());
        }
    }

    /** Goes round the shards, so that all have the new cut-off after the first round. */
    private void cut(String cutoff, boolean dropZeros) {
        Deque<Shard> unfinished = new ArrayDeque<>(Shard.all(board));
        while (!unfinished.isEmpty()) {
            Shard shard = unfinished.remove();
            Reply step = step(shard.call(TAIL, period, cutoff, MEMBERS_PER_STEP, dropZeros ? 1 : 0));
            removed.increment((double) step.number(0));
            if (step.number(1) > 0) {
                unfinished.add(shard);
            }
        }
    }

    /** Lowers the cut-off a little too far, judging from a sample, and again if that was not enough. */
    private void refillTo(Standings standings, long wanted, long tolerated) {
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
            List<Entry> sample = sample(
                    end.rows().isEmpty() ? Layout.START : end.rows().getFirst().keyAfter());
            double expected = (double) sample.size() * (wanted - now.ranked()) / (now.total() - now.ranked());
            long index = (long) (expected + margin * (Math.sqrt(expected) + 1));
            if (index >= sample.size()) {
                refill(Layout.END);
                return;
            }
            refill(sample.get((int) index).keyAfter());
        }
    }

    /** Some entries from the key on, sorted. A hash's order has nothing to do with rank. */
    private List<Entry> sample(String key) {
        List<Entry> sample = new ArrayList<>();
        for (List<Shard> shards : Chunks.of(Shard.all(board), Math.ceilDiv(board.shards(), 8))) {
            live.scan(shards.getFirst(), period, "0", key, false, (entry, _) -> sample.add(entry));
        }
        Collections.sort(sample);
        return sample;
    }

    private void refill(String cutoff) {
        String token = UUID.randomUUID().toString();
        for (Shard shard : Shard.all(board)) {
            String cursor = "";
            do {
                cursor = step(shard.call(REFILL, period, cutoff, token, cursor)
                                .with(ENTRIES_PER_STEP, cutoff.equals(Layout.END) ? 1 : 0))
                        .bytes(0);
            } while (!cursor.equals("0"));
        }
    }

    private Reply step(Call call) {
        beforeStep.run();
        return live.redis().run(call);
    }
}
