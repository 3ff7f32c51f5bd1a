package leaderboard.shard.player;

import java.util.List;
import leaderboard.core.group.Memberships;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Changes the groups that a player is in. */
final class JoinScript {
    private static final Script SCRIPT = Script.load("join");

    private JoinScript() {}

    /** Returns the player's groups afterwards. */
    static Memberships run(Redis redis, Shard shard, PlayerId player, Memberships sent) {
        return Memberships.unpack(redis.run(shard.journaled(SCRIPT.call(
                        List.of(shard.record(), shard.memberships()),
                        shard.board().version(),
                        player.bytes(),
                        sent.pack())))
                .bytes(0));
    }
}
