package leaderboard.shard.seal;

import java.time.Clock;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.PeriodIndex;
import leaderboard.shard.catalog.Sizes;
import leaderboard.shard.period.Period;
import leaderboard.shard.player.Moderation;
import leaderboard.shard.redis.Lanes;
import leaderboard.shard.redis.Patience;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Refusal;
import leaderboard.shard.redis.Reply;
import leaderboard.shard.redis.Script;
import leaderboard.shard.redis.Shard;
import leaderboard.shard.value.Times;
import org.springframework.stereotype.Component;

/** Seals a period in every shard. It needs only Redis, and any instance can finish what another began. */
@Component
public final class Sealer {
    private static final Script SEAL = Script.load("seal");

    private final Redis redis;
    private final PeriodIndex index;
    private final Sizes sizes;
    private final Moderation moderation;
    private final Clock clock;

    /** A period's seal, and the shards' own count of its players. */
    public record Sealed(Seal seal, long total) {}

    public Sealer(Redis redis, PeriodIndex index, Sizes sizes, Moderation moderation, Clock clock) {
        this.redis = redis;
        this.index = index;
        this.sizes = sizes;
        this.moderation = moderation;
        this.clock = clock;
    }

    /** Refused as gone when the period has begun to leave Redis. */
    public Sealed seal(Board board, Period period) {
        // Finds a lost shard before anything is sealed.
        sizes.of(board, period);
        long now = Times.now(clock);
        index.beginSeal(board, period, now);
        // The first shard's seal stands, so that two instances cannot freeze different rewards.
        String seal = new Seal(
                        now,
                        board.rewards(period),
                        board.definition().of(period.cadence()).dropZeroScores())
                .pack();
        long total = 0;
        for (Shard shard : Shard.all(board)) {
            Reply reply = sealShard(shard, period, seal);
            seal = shard.number() == 0 ? reply.bytes(0) : seal;
            total += reply.number(1);
        }
        return new Sealed(Seal.unpack(seal), total);
    }

    private Reply sealShard(Shard shard, Period period, String seal) {
        Patience patience = new Patience();
        while (true) {
            try {
                Reply reply = redis.run(shard.call(SEAL, period, seal, Lanes.BUDGET / Lanes.UPDATE));
                if (reply.number(2) == 1) {
                    return reply;
                }
            } catch (Refusal refusal) {
                refusal.expect(Refusal.Reason.PENDING);
                patience.after(refusal);
                moderation.finishPending(shard);
            }
        }
    }
}
