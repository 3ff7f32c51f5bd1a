package leaderboard.shard.player;

import java.util.List;
import leaderboard.core.period.Period;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Moves a player's entries to the groups that the player is in. */
final class FollowScript {
    private static final Script SCRIPT = Script.load("follow");

    private FollowScript() {}

    static void run(Redis redis, Shard shard, List<Period> periods, PlayerId player) {
        redis.run(periods.stream()
                .map(period -> shard.journaled(shard.call(SCRIPT, period, player.bytes())))
                .toList());
    }
}
