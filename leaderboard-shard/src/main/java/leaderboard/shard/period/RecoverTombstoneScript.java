package leaderboard.shard.period;

import java.util.List;
import leaderboard.core.period.Period;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Gives a lost shard its tombstones back. */
final class RecoverTombstoneScript {
    private static final Script SCRIPT = Script.load("recover_tombstone");

    private RecoverTombstoneScript() {}

    /** The tombstone of one period that had entries, as {@code lib/tombstones.lua} writes it. */
    static String ofArchived(Period period) {
        return period.span() + "g";
    }

    static void run(Redis redis, Shard shard, List<String> tombstones) {
        redis.run(tombstones.stream()
                .map(tombstone -> SCRIPT.call(List.of(shard.tombstones()), tombstone))
                .toList());
    }
}
