package leaderboard.shard.redis;

import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Sends requests through the lane of their master, so that a master that is down holds up no other. */
@Component
public final class Lanes {
    /** The work that one script or pipeline may do, about 10 ms. The unit is one count in a sorted set. */
    public static final int BUDGET = 2000;

    /** What changing one entry costs. */
    public static final int UPDATE = 4;

    /** Requests that cost more than this together count as bulk work. */
    private static final int BULK = BUDGET / 5;

    private final Redis redis;
    private final Strain strain;
    private final Side reads;
    private final Side writes;

    public Lanes(Redis redis, Strain strain, MeterRegistry meters) {
        this.redis = redis;
        this.strain = strain;
        this.reads = new Side("read", meters);
        this.writes = new Side("write", meters);
    }

    /** Sends requests once and waits for their results. */
    public <I, R> List<R> run(Batch<I, R> batch, List<I> requests, int cost) {
        Wave wave = wave();
        CompletableFuture<List<R>> results = wave.add(batch, requests, cost);
        wave.send();
        return Patience.await(results);
    }

    /** As {@link #run}, and waits out passing refusals. */
    public <I, R> List<R> insist(Batch<I, R> batch, List<I> requests, int cost) {
        Patience patience = new Patience();
        while (true) {
            try {
                return run(batch, requests, cost);
            } catch (Refusal refusal) {
                refusal.expect(Refusal.Reason.BUSY);
                patience.after(refusal);
            }
        }
    }

    public Wave wave() {
        return new Wave();
    }

    /** Requests that are queued together, so that they share a pipeline. Whoever adds to one must send it. */
    public final class Wave {
        private final List<Runnable> additions = new ArrayList<>(1);
        private final List<Lane> toLead = new ArrayList<>(1);

        private int total;

        private Wave() {}

        public <I, R> CompletableFuture<List<R>> add(Batch<I, R> batch, List<I> requests, int cost) {
            CompletableFuture<List<R>> results = new CompletableFuture<>();
            Lane lane = (batch.writes() ? writes : reads).lane(redis.isCluster() ? batch.home() : null);
            total += cost;
            additions.add(() -> {
                if (lane.add(new Lane.Job<>(batch, requests, cost, total > BULK, results))) {
                    toLead.add(lane);
                }
            });
            return results;
        }

        public void send() {
            additions.forEach(Runnable::run);
            toLead.stream().skip(1).forEach(lane -> Thread.startVirtualThread(lane::lead));
            if (!toLead.isEmpty()) {
                toLead.getFirst().lead();
            }
        }
    }

    private final class Side {
        private final Map<Object, Lane> lanes = new ConcurrentHashMap<>();
        private final Timer latency;
        private final DistributionSummary batchSize;

        Side(String name, MeterRegistry meters) {
            latency = meters.timer("leaderboard.redis.call", "lane", name);
            batchSize = meters.summary("leaderboard.redis.batch.size", "lane", name);
            Gauge.builder(
                            "leaderboard.queue.depth",
                            () -> lanes.values().stream().mapToInt(Lane::depth).sum())
                    .tag("lane", name)
                    .register(meters);
        }

        Lane lane(@Nullable String key) {
            Object master = key == null ? Optional.empty() : redis.masterOf(key);
            return lanes.computeIfAbsent(master, _ -> new Lane(redis, latency, batchSize, strain));
        }
    }
}
