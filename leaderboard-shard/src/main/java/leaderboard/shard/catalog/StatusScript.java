package leaderboard.shard.catalog;

import java.util.List;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;

/** Checks that shards are there and that the board is current, and reads their counters. */
final class StatusScript {
    private static final Script SCRIPT = Script.load("status");

    private StatusScript() {}

    record Status(long periodsDropped, long erasures) {}

    static List<Status> run(Redis redis, List<Shard> shards) {
        return redis
                .run(shards.stream()
                        .map(shard -> SCRIPT.call(
                                List.of(shard.record()), shard.board().version()))
                        .toList())
                .stream()
                .map(reply -> new Status(reply.number(0), reply.number(1)))
                .toList();
    }
}
