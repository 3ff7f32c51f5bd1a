package leaderboard.shard.player;

import leaderboard.core.period.Period;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Takes a player's id out of a held period. */
final class EraseHeldScript {
    private static final Script SCRIPT = Script.load("erase_held");

    private EraseHeldScript() {}

    static void run(Redis redis, Shard shard, Period period, PlayerId player, String alias) {
        redis.run(shard.call(SCRIPT, period, player.bytes(), alias));
    }
}
