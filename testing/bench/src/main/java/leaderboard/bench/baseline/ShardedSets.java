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

/** A period in several sorted sets. Equal scores share a rank. */
record ShardedSets(RedissonClient redis, PlainLayout layout, String board, String period) implements Rankings {
    /** ZSCORE, then one pipeline with a ZCOUNT for each shard. */
    @Override
    public Optional<Entry> find(String player) {
        return Optional.ofNullable(scoresOf(player).getScore(player)).map(score -> {
            List<Integer> ahead =
                    askEveryShard(shard -> shard.countAsync(score, false, Double.POSITIVE_INFINITY, true));
            return new Entry(1L + ahead.stream().mapToInt(Integer::intValue).sum(), player, score.longValue());
        });
    }

    /** One pipeline that reads each shard from its top. */
    @Override
    public List<Entry> page(int offset, int limit) {
        List<ScoredEntry<String>> best =
                askEveryShard(shard -> shard.entryRangeReversedAsync(0, offset + limit - 1)).stream()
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

    private RScoredSortedSet<String> scoresOf(String player) {
        return redis.getScoredSortedSet(layout.scores(board, period, layout.shardOf(player)));
    }

    private <T> List<T> askEveryShard(Function<RScoredSortedSetAsync<String>, RFuture<T>> question) {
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
