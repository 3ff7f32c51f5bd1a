package leaderboard.shard.write;

import java.time.Duration;
import java.util.List;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Makes some players' submissions in one shard wait. */
final class WaitScript {
    private static final Script SCRIPT = Script.load("wait");

    private WaitScript() {}

    /** Returns a token for {@link CorrectScript}. With no players, it ends the wait. */
    static String run(Redis redis, Shard shard, List<PlayerId> players, Duration atMost) {
        Call call = SCRIPT.call(List.of(shard.record()), shard.board().version(), atMost.toMillis());
        players.forEach(player -> call.add(player.bytes()));
        return redis.run(call).bytes(0);
    }
}
