package leaderboard.shard.live;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import leaderboard.shard.board.Board;
import leaderboard.shard.board.Rewards;
import leaderboard.shard.catalog.Sizes;
import leaderboard.shard.order.Entry;
import leaderboard.shard.order.Layout;
import leaderboard.shard.period.Period;
import leaderboard.shard.period.PeriodState;
import leaderboard.shard.ranking.Standings;
import leaderboard.shard.ranking.Summary;
import leaderboard.shard.ranking.Window;
import leaderboard.shard.redis.Refusal;
import leaderboard.shard.redis.Shard;
import leaderboard.shard.redis.ShardRouter;
import leaderboard.shard.seal.Seal;
import leaderboard.shard.value.PlayerId;
import leaderboard.shard.value.Times;
import org.jspecify.annotations.Nullable;

/** A period's standings, merged from its shards on every read. */
final class LiveStandings implements Standings {
    private static final int MAX_MARGIN = 4096;

    private final LiveStore store;
    private final Board board;
    private final Period period;
    private final Prober prober;

    /** Counted once for a whole query, while a trim has the shards disagreeing on the cut-off. */
    private final Map<String, Long> rankedTo = new HashMap<>();

    LiveStandings(LiveStore store, Board board, Period period) {
        this.store = store;
        this.board = board;
        this.period = period;
        this.prober = new Prober(
                store.lanes(), new ReadBatch(board, period, store.redis().isCluster()));
    }

    @Override
    public Window around(String key, int before, int after) {
        return window(Probe.key(key, before, after), before, after);
    }

    @Override
    public List<Long> countBetter(List<Entry> entries) {
        return prober.read(
                entries.stream()
                        .map(entry -> Probe.key(entry.keyBeforeTies(), 0, 0))
                        .toList(),
                (_, reading) -> reading.position());
    }

    @Override
    public Map<PlayerId, Entry> entries(List<PlayerId> players) {
        return store.lookups().entries(board, period, players);
    }

    @Override
    public List<Window> players(List<PlayerId> players, int before, int after) {
        List<Probe> probes = new ArrayList<>(players.size());
        for (PlayerId player : players) {
            int shard = ShardRouter.shardOf(player, board.shards());
            probes.add(new Probe(Probe.Kind.PLAYER, shard, player.bytes(), before, after));
        }
        return prober.read(probes, (probe, reading) -> window(probe, reading, before, after));
    }

    @Override
    public Window at(long position, int limit) {
        if (position <= limit) {
            return around(Layout.START, 0, (int) position + limit).slice(position, position + limit);
        }
        Selection.Search search = store.selection().begin(prober, position, limit);
        Summary summary = summary(search.reading());
        if (position >= summary.ranked()) {
            return new Window(summary, null, summary.ranked(), true, summary.ranked(), List.of());
        }
        Reading near = search.narrow(summary.ranked());
        String key = near.anchor() == null ? Layout.START : near.anchor().keyBefore();
        // Writes move the key between rounds; each miss widens the margin that allows for that.
        long seen = near.position();
        for (int margin = near.hasRows() ? 0 : 1; margin <= MAX_MARGIN; margin = Math.max(1, 4 * margin)) {
            int before = Math.clamp(seen - position + margin, 0, 2 * MAX_MARGIN);
            int after = Math.clamp(position + limit - seen + margin, 0, 2 * MAX_MARGIN);
            Probe probe = Probe.key(key, before, after);
            Window window = window(probe, margin == 0 ? near : prober.read(probe), before, after);
            long end = window.first() + window.rows().size();
            if (window.first() <= position
                    && (end >= position + limit || end >= window.summary().ranked())) {
                return window.slice(position, position + limit);
            }
            seen = window.position();
        }
        throw new Refusal(Refusal.Reason.BUSY);
    }

    @Override
    public Map<PlayerId, String> metadata(List<PlayerId> players) {
        return store.lookups().metadata(board, period, players);
    }

    @Override
    public boolean hasMetadata() {
        return store.sizes().of(board, period).sum(Sizes.ShardSize::withMetadata) > 0;
    }

    @Override
    public void scan(String key, boolean withMetadata, BiConsumer<Entry, @Nullable String> sink) {
        for (Shard shard : Shard.all(board)) {
            String cursor = "0";
            do {
                cursor = store.scan(shard, period, cursor, key, withMetadata, sink);
            } while (!cursor.equals("0"));
        }
    }

    private Window window(Probe probe, int before, int after) {
        return window(probe, prober.read(probe), before, after);
    }

    private Window window(Probe probe, Reading reading, int before, int after) {
        Summary summary = summary(reading);
        Entry entry = reading.anchor();
        if (probe.kind() == Probe.Kind.PLAYER && (entry == null || !entry.isBefore(reading.cutoff()))) {
            return new Window(summary, entry, summary.ranked(), false, summary.ranked(), List.of());
        }
        if (probe.kind() == Probe.Kind.KEY && probe.anchor().compareTo(reading.cutoff()) > 0) {
            Window edge = around(reading.cutoff(), before, 0);
            boolean exact = edge.summary().ranked() == edge.summary().total();
            return new Window(edge.summary(), null, edge.position(), exact, edge.first(), edge.rows());
        }
        Reading.Rows rows = reading.merge(before, after);
        if (rows == null) {
            // Asking afresh, and not for the missing rows alone, keeps each shard's rows from one instant.
            return window(probe.doubled(), before, after);
        }
        long position = reading.position();
        return new Window(summary, entry, position, true, position - rows.before(), rows.all());
    }

    private Summary summary(Reading reading) {
        long total = reading.sum(ShardState::total);
        long ranked = reading.cutoffsAgree()
                ? reading.sum(ShardState::ranked)
                : Math.min(
                        total,
                        rankedTo.computeIfAbsent(
                                reading.cutoff(),
                                key -> prober.read(Probe.key(key, 0, 0)).position()));
        long sealed = reading.sum(state -> state.sealed() ? 1 : 0);
        PeriodState state = sealed > 0 ? PeriodState.SEALED : board.state(period, Times.now(store.clock()));
        if (state == PeriodState.SEALED && sealed < board.shards() && sealed + total > 0) {
            throw new Refusal(Refusal.Reason.UNSEALED);
        }
        Rewards rewards = reading.seal().isEmpty()
                ? board.rewards(period)
                : Seal.unpack(reading.seal()).rewards();
        return new Summary(period, state, total, ranked, rewards, board.mayHaveLost(period));
    }
}
