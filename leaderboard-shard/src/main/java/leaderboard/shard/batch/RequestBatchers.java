package leaderboard.shard.batch;

import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import leaderboard.core.concurrent.BackgroundThrottle;
import leaderboard.core.concurrent.Futures;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Reply;
import org.springframework.stereotype.Component;

/** Sends requests through the batchers of their master: one for reads, and one for writes, which wait for disks. */
@Component
public final class RequestBatchers {
    /** Requests that cost more than this together count as bulk work. */
    private static final int BULK = Cost.BUDGET / 5;

    private final Redis redis;
    private final BackgroundThrottle throttle;
    private final Lane reads;
    private final Lane writes;

    public RequestBatchers(Redis redis, BackgroundThrottle throttle, MeterRegistry meters) {
        this.redis = redis;
        this.throttle = throttle;
        this.reads = new Lane("read", meters);
        this.writes = new Lane("write", meters);
    }

    /** Sends requests once and waits for their results. */
    public <I, R> List<R> run(Batch<I, R> batch, List<I> requests, int cost) {
        RequestGroup group = group();
        CompletableFuture<List<R>> results = group.add(batch, requests, cost);
        group.send();
        return Futures.await(results);
    }

    public RequestGroup group() {
        return new RequestGroup();
    }

    /** Requests that are queued together, so that they share a pipeline. Nothing is queued until {@link #send}. */
    public final class RequestGroup {
        private final List<Runnable> additions = new ArrayList<>(1);
        private final List<RequestBatcher> toSend = new ArrayList<>(1);
        private int total;

        private RequestGroup() {}

        public <I, R> CompletableFuture<List<R>> add(Batch<I, R> batch, List<I> requests, int cost) {
            CompletableFuture<List<R>> results = new CompletableFuture<>();
            RequestBatcher batcher = (batch.writes() ? writes : reads).batcher(batch);
            total += cost;
            additions.add(() -> {
                if (batcher.add(new Job<>(batch, requests, cost, total > BULK, results))) {
                    toSend.add(batcher);
                }
            });
            return results;
        }

        public void send() {
            additions.forEach(Runnable::run);
            toSend.stream().skip(1).forEach(batcher -> Thread.startVirtualThread(batcher::send));
            if (!toSend.isEmpty()) {
                toSend.getFirst().send();
            }
        }
    }

    /** The batchers of all reads or of all writes, and their metrics. */
    private final class Lane implements RequestBatcher.Transport {
        private final Map<Object, RequestBatcher> batchers = new ConcurrentHashMap<>();
        private final Timer latency;
        private final DistributionSummary batchSize;

        Lane(String name, MeterRegistry meters) {
            latency = meters.timer("leaderboard.redis.call", "lane", name);
            batchSize = meters.summary("leaderboard.redis.batch.size", "lane", name);
            Gauge.builder(
                            "leaderboard.queue.depth",
                            () -> batchers.values().stream()
                                    .mapToInt(RequestBatcher::depth)
                                    .sum())
                    .tag("lane", name)
                    .register(meters);
        }

        /** Requests share a batcher only if they need the same masters, so a frozen one holds up no others. */
        RequestBatcher batcher(Batch<?, ?> batch) {
            Set<Object> masters = redis.isCluster()
                    ? batch.shards().stream()
                            .map(shard -> redis.masterOf(shard.record()))
                            .collect(Collectors.toSet())
                    : Set.of();
            return batchers.computeIfAbsent(masters, _ -> new RequestBatcher(this));
        }

        @Override
        public List<Reply> send(List<Job<?, ?>> jobs, List<Call> calls, Runnable meanwhile) {
            long start = System.nanoTime();
            List<Reply> replies = redis.attempt(calls, meanwhile);
            latency.record(System.nanoTime() - start, TimeUnit.NANOSECONDS);
            batchSize.record(jobs.size());
            if (!jobs.getFirst().isBulk()) {
                throttle.countRequests(jobs.size());
            }
            return replies;
        }
    }
}
