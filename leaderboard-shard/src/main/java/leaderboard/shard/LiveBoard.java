package leaderboard.shard;

import java.util.function.BooleanSupplier;
import leaderboard.core.board.Board;
import leaderboard.core.board.Placement;
import leaderboard.core.period.Period;
import leaderboard.core.value.Times;
import leaderboard.shard.catalog.PeriodIndex;
import leaderboard.shard.catalog.ShardRecords;
import leaderboard.shard.journal.CellScan;
import leaderboard.shard.journal.Loader;
import leaderboard.shard.key.Shard;
import leaderboard.shard.period.LivePeriods;
import leaderboard.shard.period.LossRecovery;
import leaderboard.shard.period.Sealer;
import leaderboard.shard.player.LiveBans;
import leaderboard.shard.player.LiveMemberships;
import leaderboard.shard.player.Moderation;
import leaderboard.shard.player.Profiles;
import leaderboard.shard.player.ReadLimiter;
import leaderboard.shard.read.LiveStandings;
import leaderboard.shard.trim.Trimmer;
import leaderboard.shard.write.Corrections;
import leaderboard.shard.write.ImportRuns;

/**
 * What Redis holds of one version of a board. Any call through it is refused once the board has changed, so it is good
 * for one attempt at a piece of work and must not be kept.
 */
public final class LiveBoard {
    private final LiveStore store;
    private final Board board;

    LiveBoard(LiveStore store, Board board) {
        this.store = store;
        this.board = board;
    }

    public Board board() {
        return board;
    }

    /** Another version of the board. */
    public LiveBoard of(Board other) {
        return new LiveBoard(store, other);
    }

    /** Another generation of the board's shards, which is being built or deleted. */
    public LiveBoard at(Placement placement) {
        return new LiveBoard(store, board.at(placement));
    }

    public LiveStandings standings(Period period) {
        return new LiveStandings(
                store.redis, store.batchers, store.selection, store.totals, store.clock, board, period, null);
    }

    public ShardRecords records() {
        return new ShardRecords(store.redis, board);
    }

    public PeriodIndex index() {
        return new PeriodIndex(store.redis, board);
    }

    public LivePeriods periods() {
        return new LivePeriods(store.redis, board);
    }

    public Sealer sealer() {
        return new Sealer(store.redis, board);
    }

    public LossRecovery lossRecovery() {
        return new LossRecovery(store.redis, board);
    }

    public Moderation moderation() {
        return new Moderation(store.redis, board);
    }

    public LiveBans bans() {
        return new LiveBans(store.redis, store.batchers, board);
    }

    public Profiles profiles() {
        return new Profiles(store.redis, store.batchers, board);
    }

    public LiveMemberships memberships() {
        return new LiveMemberships(store.redis, board);
    }

    public ReadLimiter readLimiter() {
        return new ReadLimiter(store.batchers, store.clock, board);
    }

    public ImportRuns imports() {
        return new ImportRuns(store.redis, store.writer, board);
    }

    public Corrections corrections(int shard) {
        return new Corrections(store.redis, new Shard(board, shard));
    }

    public CellScan cells() {
        return new CellScan(store.redis, board);
    }

    /** Makes the shards' records, so it is only for a generation that is not yet in use. */
    public Loader newLoader(BooleanSupplier givesWay) {
        return new Loader(store.redis, board, Times.now(store.clock), givesWay);
    }

    public Trimmer trimmer() {
        return new Trimmer(store.redis, board, this::standings, store.trimmed);
    }
}
