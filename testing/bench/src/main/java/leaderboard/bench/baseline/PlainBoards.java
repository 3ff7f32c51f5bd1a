package leaderboard.bench.baseline;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.redisson.api.RedissonClient;
import org.springframework.stereotype.Component;

/** The baseline's boards. A period is just its cadence's name and never ends. */
@Component
class PlainBoards {
    record PeriodScore(String period, long score) {}

    private record Shape(PlainLayout layout, List<String> periods) {}

    private final RedissonClient redis;
    private final Map<String, Shape> shapes = new ConcurrentHashMap<>();

    PlainBoards(RedissonClient redis) {
        this.redis = redis;
    }

    void define(String board, int shards, List<String> periods) {
        shapes.put(board, new Shape(new PlainLayout(shards), periods));
    }

    /** HSETNX, then ZINCRBY, in each period. Returns the new scores. */
    List<PeriodScore> add(String board, String player, long points) {
        Shape shape = shape(board);
        int shard = shape.layout.shardOf(player);
        List<PeriodScore> scores = new ArrayList<>();
        for (String period : shape.periods) {
            redis.getMap(shape.layout.joined(board, period, shard)).fastPutIfAbsent(player, System.currentTimeMillis());
            scores.add(new PeriodScore(
                    period,
                    redis.getScoredSortedSet(shape.layout.scores(board, period, shard))
                            .addScore(player, points)
                            .longValue()));
        }
        return scores;
    }

    Rankings rankings(String board, String period) {
        PlainLayout layout = shape(board).layout;
        return layout.shards() == 1 ? singleSet(board, period) : new ShardedSets(redis, layout, board, period);
    }

    /** Only for a board of one shard. */
    SingleSet singleSet(String board, String period) {
        return new SingleSet(redis, shape(board).layout.scores(board, period, 0));
    }

    private Shape shape(String board) {
        return Objects.requireNonNull(shapes.get(board));
    }
}
