package leaderboard.shard.redis;

import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.Timer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import leaderboard.shard.value.Problem;

/**
 * Coalesces requests: whatever queues up behind the pipeline that is out forms the next one. There is
 * no timer, so an idle lane adds no delay, and under load one round trip and one {@code fsync} serve many requests.
 */
final class Lane {
    private static final int MIN_SECOND = 8;

    private final Redis redis;
    private final Timer latency;
    private final DistributionSummary batchSize;
    private final Strain strain;
    private final JobQueue queue = new JobQueue();
    private final Queue<Runnable> undelivered = new ConcurrentLinkedQueue<>();

    private int senders;
    private int out;
    /** The jobs that were out or queued when a reply last came. */
    private int circulating;

    record Job<I, R>(
            Batch<I, R> batch, List<I> requests, int cost, boolean isBulk, CompletableFuture<List<R>> results) {}

    Lane(Redis redis, Timer latency, DistributionSummary batchSize, Strain strain) {
        this.redis = redis;
        this.latency = latency;
        this.batchSize = batchSize;
        this.strain = strain;
    }

    /** Returns true when the caller must now call {@link #lead}. */
    synchronized boolean add(Job<?, ?> job) {
        if (!queue.offer(job)) {
            job.results()
                    .completeExceptionally(Problem.Code.UNAVAILABLE.because("The service is overloaded; try again"));
            return false;
        }

        if (!isWorthSending(senders)) {
            return false;
        }
        senders++;
        return true;
    }

    /**
     * A second pipeline may follow the first once it is full, or has half of the jobs, which gives two that take turns. It
     * spares Redis the wait for the next after each reply. At light load it would only make for more and smaller pipelines.
     */
    private boolean isWorthSending(int otherSenders) {
        return queue.size() > 0
                && (otherSenders == 0
                        || (otherSenders == 1
                                && (queue.size() >= Math.max(circulating / 2, MIN_SECOND)
                                        || queue.cost() >= Lanes.BUDGET)));
    }

    /** Sends one pipeline on the caller's thread, which saves an idle lane two hand-overs, and leaves the rest. */
    void lead() {
        List<Job<?, ?>> first = takeOrDeliver();
        if (first.isEmpty()) {
            return;
        }
        send(first);
        List<Job<?, ?>> next = takeOrDeliver();
        if (!next.isEmpty()) {
            Thread.startVirtualThread(() -> {
                for (List<Job<?, ?>> jobs = next; !jobs.isEmpty(); jobs = takeOrDeliver()) {
                    send(jobs);
                }
            });
        }
    }

    /** With more work queued, results wait until it has been sent, so that Redis is not idle while they are handed out. */
    private List<Job<?, ?>> takeOrDeliver() {
        List<Job<?, ?>> jobs = take();
        if (jobs.isEmpty()) {
            deliver();
        }
        return jobs;
    }

    private void deliver() {
        for (Runnable delivery = undelivered.poll(); delivery != null; delivery = undelivered.poll()) {
            delivery.run();
        }
    }

    synchronized int depth() {
        return queue.size();
    }

    /** A sender that gets nothing is one no longer. */
    private synchronized List<Job<?, ?>> take() {
        if (!isWorthSending(senders - 1)) {
            senders--;
            return List.of();
        }
        List<Job<?, ?>> jobs = queue.take();
        out += jobs.size();
        return jobs;
    }

    private void send(List<Job<?, ?>> jobs) {
        try {
            Map<Batch<?, ?>, List<Job<?, ?>>> groups = new LinkedHashMap<>();
            for (Job<?, ?> job : jobs) {
                groups.computeIfAbsent(job.batch(), _ -> new ArrayList<>()).add(job);
            }
            List<Call> calls = new ArrayList<>();
            List<Consumer<List<Reply>>> receivers = new ArrayList<>();
            groups.forEach((batch, group) -> receivers.add(plan(batch, group, calls)));
            long start = System.nanoTime();
            List<Reply> replies = redis.isCluster()
                    ? redis.attempt(calls, this::deliver)
                    : Joins.attempt(calls, joined -> redis.attempt(joined, this::deliver));
            long nanos = System.nanoTime() - start;
            latency.record(nanos, TimeUnit.NANOSECONDS);
            if (!jobs.getFirst().isBulk()) {
                strain.record(jobs.size(), nanos);
            }
            batchSize.record(jobs.size());
            undelivered.add(() -> receivers.forEach(receiver -> receiver.accept(replies)));
            if (replies.getFirst().failure() instanceof Problem problem
                    && problem.getCause() instanceof TimeoutException) {
                shed(problem);
            }
        } catch (RuntimeException e) {
            jobs.forEach(job -> job.results().completeExceptionally(e));
        } finally {
            returned(jobs.size());
        }
    }

    private synchronized void returned(int jobs) {
        circulating = out + queue.size();
        out -= jobs;
    }

    /** Behind a time-out, each further pipeline would wait as long again. */
    private synchronized void shed(Problem cause) {
        Problem unsent = Problem.Code.UNAVAILABLE.because("Redis is not answering; try again", cause);
        queue.takeAll().forEach(job -> job.results().completeExceptionally(unsent));
    }

    /** Adds the group's calls, and returns what hands its results out given the replies to all calls. */
    @SuppressWarnings("unchecked") // Jobs with equal batches have the same types.
    private static <I, R> Consumer<List<Reply>> plan(Batch<I, R> batch, List<Job<?, ?>> group, List<Call> calls) {
        List<Job<I, R>> jobs = (List<Job<I, R>>) (List<?>) group;
        List<I> requests = new ArrayList<>();
        jobs.forEach(job -> requests.addAll(job.requests()));
        Batch.Plan<R> plan = batch.plan(requests);
        int first = calls.size();
        calls.addAll(plan.calls());
        return replies -> {
            try {
                List<R> results = plan.results()
                        .apply(replies.subList(first, first + plan.calls().size()));
                int from = 0;
                for (Job<I, R> job : jobs) {
                    int to = from + job.requests().size();
                    job.results().complete(results.subList(from, to));
                    from = to;
                }
            } catch (RuntimeException e) {
                jobs.forEach(job -> job.results().completeExceptionally(e));
            }
        };
    }
}
