package leaderboard.shard.player;

import java.util.List;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Deletes a player's profile, and perhaps their groups and rate-limit counts. */
final class ForgetScript {
    private static final Script SCRIPT = Script.load("forget");

    private ForgetScript() {}

    static void run(Redis redis, Shard shard, PlayerId player, boolean withCounts) {
        redis.run(shard.journaled(SCRIPT.call(
                List.of(shard.record(), shard.profiles(), shard.unusedProfiles(), shard.limits(), shard.memberships()),
                shard.board().version(),
                player.bytes(),
                withCounts)));
    }
}
