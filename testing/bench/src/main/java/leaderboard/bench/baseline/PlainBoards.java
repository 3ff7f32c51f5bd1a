package leaderboard.bench.baseline;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.redisson.api.RBatch;
import org.redisson.api.RFuture;
import org.redisson.api.RScoredSortedSet;
import org.redisson.api.RScoredSortedSetAsync;
import org.redisson.api.RedissonClient;
import org.redisson.client.protocol.ScoredEntry;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Scores as sorted-set doubles. Equal scores share a rank, so no read pays for breaking ties. */
@Component
class PlainBoards {
    record Entry(long rank, String player, long score) {}

    private final RedissonClient redis;
    private final PlainLayout layout;

    PlainBoards(RedissonClient redis, @Value("${baseline.shards}") int shards) {
        this.redis = redis;
        this.layout = new PlainLayout(shards);
    }

    /** HSETNX, then ZINCRBY. Returns the new score. */
    long add(String board, String period, String player, long points) {
        redis.getMap(layout.joined(board, period, layout.shardOf(player)))
                .fastPutIfAbsent(player, System.currentTimeMillis());
        return scoresOf(board, period, player).addScore(player, points).longValue();
    }

    /** ZSCORE, then one pipeline with a ZCOUNT for each shard. */
    Optional<Entry> find(String board, String period, String player) {
        return Optional.ofNullable(scoresOf(board, period, player).getScore(player))
                .map(score -> {
                    List<Integer> ahead = askEveryShard(
                            board, period, shard -> shard.countAsync(score, false, Double.POSITIVE_INFINITY, true));
                    return new Entry(
                            1L + ahead.stream().mapToInt(Integer::intValue).sum(), player, score.longValue());
                });
    }

    /** One pipeline that reads each shard from its top. */
    List<Entry> page(String board, String period, int offset, int limit) {
        List<ScoredEntry<String>> best =
                askEveryShard(board, period, shard -> shard.entryRangeReversedAsync(0, offset + limit - 1)).stream()
                        .flatMap(Collection::stream)
                        .sorted(Comparator.comparingDouble(entry -> -entry.getScore()))
                        .limit((long) offset + limit)
                        .toList();
        List<Entry> entries = new ArrayList<>();
        for (ScoredEntry<String> entry : best) {
            long score = entry.getScore().longValue();
            boolean tied = !entries.isEmpty() && entries.getLast().score() == score;
            entries.add(new Entry(tied ? entries.getLast().rank() : entries.size() + 1L, entry.getValue(), score));
        }
        return entries.subList(Math.min(offset, entries.size()), entries.size());
    }

    private RScoredSortedSet<String> scoresOf(String board, String period, String player) {
        return redis.getScoredSortedSet(layout.scores(board, period, layout.shardOf(player)));
    }

    private <T> List<T> askEveryShard(
            String board, String period, Function<RScoredSortedSetAsync<String>, RFuture<T>> question) {
        RBatch batch = redis.createBatch();
        List<RFuture<T>> answers = IntStream.range(0, layout.shards())
                .mapToObj(shard -> question.apply(batch.getScoredSortedSet(layout.scores(board, period, shard))))
                .toList();
        batch.execute();
        return answers.stream()
                .map(answer -> answer.toCompletableFuture().join())
                .toList();
    }
}
