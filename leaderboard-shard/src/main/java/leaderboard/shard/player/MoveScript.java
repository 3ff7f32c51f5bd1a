package leaderboard.shard.player;

import java.util.List;
import leaderboard.core.period.Period;
import leaderboard.core.value.Labels;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Hides, restores or removes a player's entries. */
final class MoveScript {
    private static final Script SCRIPT = Script.load("move");

    private MoveScript() {}

    enum Result {
        DONE,
        /** The period is final, and holds no entry of the player. */
        SEALED,
        /** The period is final, and keeps the player's entry. */
        KEPT
    }

    static List<Result> remove(Redis redis, Shard shard, List<Period> periods, PlayerId player) {
        return carryOut(redis, shard, periods, player, "remove");
    }

    /** As {@link #remove}, and names the player in the journal only where they had an entry. */
    static List<Result> erase(Redis redis, Shard shard, List<Period> periods, PlayerId player) {
        return carryOut(redis, shard, periods, player, "erase");
    }

    /** The change is one that {@link BanScript} returned. */
    static Call call(Shard shard, Period period, PlayerId player, String change) {
        return shard.journaled(shard.call(SCRIPT, period, player.bytes(), change));
    }

    private static List<Result> carryOut(
            Redis redis, Shard shard, List<Period> periods, PlayerId player, String change) {
        return redis
                .run(periods.stream()
                        .map(period -> call(shard, period, player, change))
                        .toList())
                .stream()
                .map(reply -> Labels.find(Result.class, reply.bytes(0)).orElseThrow())
                .toList();
    }
}
