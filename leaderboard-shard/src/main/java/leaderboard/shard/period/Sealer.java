package leaderboard.shard.period;

import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.store.Refusal;
import leaderboard.core.store.Seal;
import leaderboard.shard.catalog.PeriodIndex;
import leaderboard.shard.key.Shard;
import leaderboard.shard.player.LiveBans;
import leaderboard.shard.redis.Redis;

/** Seals one board's periods. It needs only Redis, and any instance can finish what another began. */
public record Sealer(Redis redis, Board board) {
    /** A period's seal, and the shards' own count of its players. */
    public record Sealed(Seal seal, long total) {}

    /** Throws {@link PeriodGone} when the period has begun to leave Redis. */
    public Sealed seal(Period period, long now) {
        // Measuring finds a lost shard before anything is sealed.
        StatsScript.run(redis, board, period);
        new PeriodIndex(redis, board).beginSeal(period, now);
        Seal seal = new Seal(
                now,
                board.rewards(period),
                board.definition().of(period.cadence()).dropZeroScores(),
                board.league(period));
        long total = 0;
        for (Shard shard : Shard.all(board)) {
            SealScript.Result result = seal(shard, period, seal);
            // The first shard's seal stands for all, so that two instances cannot fix different rewards.
            seal = shard.number() == 0 ? result.seal() : seal;
            total += result.players();
        }
        return new Sealed(seal, total);
    }

    private SealScript.Result seal(Shard shard, Period period, Seal seal) {
        try {
            SealScript.Result result;
            do {
                result = SealScript.run(redis, shard, period, seal);
            } while (!result.isFinal());
            return result;
        } catch (Refusal refusal) {
            refusal.expect(Refusal.Reason.PENDING);
            // Whoever began the bans may have died, so they are finished here for the next try.
            LiveBans.finishPending(redis, shard);
            throw refusal;
        }
    }
}
