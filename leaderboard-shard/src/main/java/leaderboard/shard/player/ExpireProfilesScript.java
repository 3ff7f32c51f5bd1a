package leaderboard.shard.player;

import java.util.List;
import java.util.Set;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Deletes those of some profiles in one shard that have been unused for the board's {@code keepProfiles}. */
final class ExpireProfilesScript {
    private static final Script SCRIPT = Script.load("expire_profiles");

    private ExpireProfilesScript() {}

    static void run(Redis redis, Shard shard, List<PlayerId> players, Set<PlayerId> unused, long now) {
        Call call = SCRIPT.call(
                List.of(shard.record(), shard.profiles(), shard.unusedProfiles()),
                shard.board().version(),
                now / 1000,
                shard.board().definition().storage().keepProfiles().toMillis());
        players.forEach(player -> call.with(player.bytes(), !unused.contains(player)));
        redis.run(shard.journaled(call));
    }
}
