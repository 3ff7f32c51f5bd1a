package leaderboard.shard.read;

import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import leaderboard.core.board.Board;
import leaderboard.core.board.League;
import leaderboard.core.board.Rewards;
import leaderboard.core.group.Group;
import leaderboard.core.group.GroupTotals;
import leaderboard.core.group.Memberships;
import leaderboard.core.order.Entry;
import leaderboard.core.order.Layout;
import leaderboard.core.period.Period;
import leaderboard.core.period.PeriodState;
import leaderboard.core.ranking.Standings;
import leaderboard.core.ranking.Summary;
import leaderboard.core.ranking.Window;
import leaderboard.core.store.Refusal;
import leaderboard.core.store.Seal;
import leaderboard.core.store.ShardSize;
import leaderboard.core.value.Chunks;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Times;
import leaderboard.shard.batch.RequestBatchers;
import leaderboard.shard.key.Shard;
import leaderboard.shard.key.ShardRouter;
import leaderboard.shard.period.LivePeriods;
import leaderboard.shard.player.Lookups;
import leaderboard.shard.redis.Redis;
import org.jspecify.annotations.Nullable;

/** A period's standings, merged from its shards on every read. */
public final class LiveStandings implements Standings {
    private static final int MAX_MARGIN = 4096;

    private final Redis redis;
    private final RequestBatchers batchers;
    private final Selection selection;
    private final LiveTotals totals;
    private final Clock clock;
    private final Board board;
    private final Period period;
    private final @Nullable Group group;
    private final Prober prober;
    private final Lookups lookups;

    /** While a trim is under way the shards' cut-offs differ, so the entries before the strictest are counted, once. */
    private final Map<String, Long> rankedTo = new HashMap<>();

    public LiveStandings(
            Redis redis,
            RequestBatchers batchers,
            Selection selection,
            LiveTotals totals,
            Clock clock,
            Board board,
            Period period,
            @Nullable Group group) {
        this.redis = redis;
        this.batchers = batchers;
        this.selection = selection;
        this.totals = totals;
        this.clock = clock;
        this.board = board;
        this.period = period;
        this.group = group;
        this.prober = new Prober(
                batchers,
                new ReadScript(board, period, group != null, redis.isCluster()),
                group == null ? "" : group.label());
        this.lookups = new Lookups(batchers, board);
    }

    @Override
    public Window around(String bound, int before, int after) {
        return window(Probe.at(bound, before, after), before, after);
    }

    @Override
    public List<Window> places(List<String> bounds) {
        return prober.read(
                bounds.stream().map(bound -> Probe.at(bound, 0, 0)).toList(),
                (probe, replies) -> window(probe, replies, 0, 0));
    }

    @Override
    public List<Long> countBetter(List<Entry> entries) {
        return prober.read(
                entries.stream()
                        .map(entry -> Probe.at(entry.boundBeforeTies(), 0, 0))
                        .toList(),
                (_, replies) -> replies.position());
    }

    @Override
    public Entries entries(List<PlayerId> players) {
        Prober.Entries entries = prober.entries(players);
        return new Entries(() -> summary(entries.states()), entries.found());
    }

    @Override
    public Map<PlayerId, Memberships> groups(List<PlayerId> players) {
        return lookups.groups(period, players);
    }

    @Override
    public Standings within(Group other) {

        return new LiveStandings(redis, batchers, selection, totals, clock, board, period, other);
    }

    @Override
    public @Nullable League league() {
        return board.league(period);
    }

    @Override
    public GroupTotals totals(String name) {
        return totals.get(redis, board, period, name, this::summary);
    }

    @Override
    public List<Window> players(List<PlayerId> players, int before, int after) {
        List<Probe.AtPlayer> probes = new ArrayList<>(players.size());
        for (PlayerId player : players) {
            int shard = ShardRouter.shardOf(player, board.shards());
            probes.add(new Probe.AtPlayer(shard, player, before, after));
        }
        return prober.read(probes, (probe, replies) -> window(probe, replies, before, after));
    }

    @Override
    public Window at(long position, int limit) {
        if (position <= limit) {
            return around(Layout.START, 0, (int) position + limit).slice(position, position + limit);
        }
        Selection.Search search = selection.begin(prober, position, limit);
        Summary summary = summary(search.replies());
        if (position >= summary.ranked()) {
            return new Window(summary, null, summary.ranked(), true, summary.ranked(), List.of());
        }
        ShardReplies near = search.narrow(summary.ranked());
        String bound = near.anchor() == null ? Layout.START : near.anchor().boundBefore();
        // Writes change the bound's position between one read and the next, so the rows may miss the page. Each miss
        // asks for a wider margin.
        long seen = near.position();
        for (int margin = near.hasRows() ? 0 : 1; margin <= MAX_MARGIN; margin = Math.max(1, 4 * margin)) {
            int before = Math.clamp(seen - position + margin, 0, 2 * MAX_MARGIN);
            int after = Math.clamp(position + limit - seen + margin, 0, 2 * MAX_MARGIN);
            Probe.AtBound probe = Probe.at(bound, before, after);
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
        return lookups.metadata(period, players);
    }

    @Override
    public boolean hasMetadata() {
        return new LivePeriods(redis, board).size(period).sum(ShardSize::withMetadata) > 0;
    }

    @Override
    public void scan(String bound, boolean withMetadata, BiConsumer<Entry, @Nullable String> sink) {
        for (Shard shard : Shard.all(board)) {
            String cursor = "0";
            do {
                cursor = ScanScript.step(redis, shard, period, prober.label(), cursor, bound, withMetadata, sink);
            } while (!cursor.equals("0"));
        }
    }

    /** Some of the entries from the bound on, from a few shards. A hash's order has nothing to do with rank. */
    public List<Entry> sample(String bound) {
        List<Entry> sample = new ArrayList<>();
        for (List<Shard> shards : Chunks.of(Shard.all(board), Math.ceilDiv(board.shards(), 8))) {
            ScanScript.step(redis, shards.getFirst(), period, "", "0", bound, false, (entry, _) -> sample.add(entry));
        }
        return sample;
    }

    private Window window(Probe.Around probe, int before, int after) {
        return window(probe, prober.read(probe), before, after);
    }

    private Window window(Probe.Around probe, ShardReplies replies, int before, int after) {
        Summary summary = summary(replies);
        Entry entry = replies.anchor();
        if (probe instanceof Probe.AtPlayer && (entry == null || !entry.isBefore(replies.cutoff()))) {
            return new Window(summary, entry, summary.ranked(), false, summary.ranked(), List.of());
        }
        if (probe instanceof Probe.AtBound at && at.bound().compareTo(replies.cutoff()) > 0) {
            Window edge = around(replies.cutoff(), before, 0);
            boolean exact = edge.summary().ranked() == edge.summary().total();
            return new Window(edge.summary(), null, edge.position(), exact, edge.first(), edge.rows());
        }
        ShardReplies.Rows rows = replies.merge(before, after);
        if (rows == null) {
            // All the rows are asked for again, and not only the missing ones, so that they are from one instant.
            return window(probe.doubled(), before, after);
        }
        long position = replies.position();
        return new Window(summary, entry, position, true, position - rows.before(), rows.all());
    }

    private Summary summary(ShardReplies replies) {
        long total = replies.sum(ShardState::players);
        long ranked = replies.cutoffsAgree()
                ? replies.sum(ShardState::ranked)
                : Math.min(
                        total,
                        rankedTo.computeIfAbsent(
                                replies.cutoff(),
                                bound -> prober.read(Probe.at(bound, 0, 0)).position()));
        long sealed = replies.sum(state -> state.sealed() ? 1 : 0);
        PeriodState state = sealed > 0 ? PeriodState.SEALED : board.state(period, Times.now(clock));
        if (state == PeriodState.SEALED && sealed < board.shards() && sealed + total > 0) {
            throw new Refusal(Refusal.Reason.UNSEALED);
        }
        Rewards rewards = replies.seal().isEmpty()
                ? board.rewards(period)
                : Seal.unpack(replies.seal()).rewards();
        Summary summary = period.isRolling()
                ? ofWindow(total, ranked, replies.oldestStep())
                : new Summary(period, state, total, ranked, rewards, board.mayHaveLost(period));
        return group == null ? summary : summary.ofGroup(group, total);
    }

    private Summary ofWindow(long total, long ranked, long oldestStep) {
        long now = Times.now(clock);
        Summary.Bounds bounds = new Summary.Bounds(
                Math.min(oldestStep, board.windows().start(period, now)),
                board.windows().end(period, now));
        return new Summary(
                period,
                PeriodState.OPEN,
                total,
                ranked,
                Rewards.NONE,
                bounds.start() < board.condition().lostBefore(),
                0,
                bounds);
    }
}
