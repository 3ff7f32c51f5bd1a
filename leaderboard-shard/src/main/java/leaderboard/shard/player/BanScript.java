package leaderboard.shard.player;

import java.util.List;
import java.util.UUID;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Begins and ends a ban or its lifting. */
final class BanScript {
    private static final Script SCRIPT = Script.load("ban");

    private BanScript() {}

    /** Returns the pending change to carry out, which is that of an earlier caller if the same is under way. */
    static String begin(Redis redis, Shard shard, PlayerId player, boolean bans) {
        return redis.run(call(shard, player, (bans ? "b" : "l") + UUID.randomUUID(), "begin"))
                .bytes(0);
    }

    static void end(Redis redis, Shard shard, PlayerId player, String change) {
        redis.run(call(shard, player, change, "end"));
    }

    private static Call call(Shard shard, PlayerId player, String change, String step) {
        return shard.journaled(SCRIPT.call(
                List.of(shard.record(), shard.bans(), shard.pendingBans()),
                shard.board().version(),
                player.bytes(),
                change,
                step));
    }
}
