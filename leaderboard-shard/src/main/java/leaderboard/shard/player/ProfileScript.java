package leaderboard.shard.player;

import java.util.List;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Stores a player's profile. */
final class ProfileScript {
    private static final Script SCRIPT = Script.load("profile");

    private ProfileScript() {}

    static void run(Redis redis, Shard shard, PlayerId player, String json) {
        redis.run(shard.journaled(SCRIPT.call(
                List.of(shard.record(), shard.profiles()),
                shard.board().version(),
                player.bytes(),
                Bytes.ofText(json))));
    }
}
