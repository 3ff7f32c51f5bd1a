package leaderboard.shard.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import leaderboard.core.value.Problem;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Reply;

/**
 * Sends many callers' requests to one master in shared pipelines: whatever queues up while a pipeline is out forms the
 * next one. There is no timer, so an idle batcher adds no delay, and under load one round trip and one {@code fsync}
 * serve many requests.
 *
 * <p>It has no thread of its own. A caller that finds it idle becomes a sender and sends one pipeline itself. If more jobs
 * have queued up by then, it passes that duty to a new virtual thread, which sends until the queue is empty. There are at
 * most two senders.
 */
final class RequestBatcher {
    /** A second pipeline is not worth sending for fewer jobs than this. */
    private static final int MIN_SECOND_PIPELINE = 8;

    /** Sends one pipeline and returns a reply for each call. */
    interface Transport {
        /** Runs {@code meanwhile} once the calls are on their way. */
        List<Reply> send(List<Job<?, ?>> jobs, List<Call> calls, Runnable meanwhile);
    }

    private final Transport transport;
    private final JobQueue queue = new JobQueue();

    /** Results that have come back, and wait for a sender to hand them to their callers. */
    private final Queue<Runnable> undelivered = new ConcurrentLinkedQueue<>();

    private int senders;
    private int jobsOut;

    /** How many jobs were out or queued when a reply last came, which is about the number of busy callers. */
    private int activeJobs;

    RequestBatcher(Transport transport) {
        this.transport = transport;
    }

    /** Queues a job. Returns true when the caller has become a sender, and must now call {@link #send()}. */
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

    /** Sends one pipeline on the caller's thread, which spares an idle batcher two switches of thread. */
    void send() {
        List<List<Job<?, ?>>> first = nextPipeline();
        if (first.isEmpty()) {
            return;
        }
        send(first);
        List<List<Job<?, ?>>> second = nextPipeline();
        if (!second.isEmpty()) {
            Thread.startVirtualThread(() -> {
                for (List<List<Job<?, ?>>> groups = second; !groups.isEmpty(); groups = nextPipeline()) {
                    send(groups);
                }
            });
        }
    }

    synchronized int depth() {
        return queue.size();
    }

    /**
     * A second pipeline may follow the first once it is full or has half of the jobs. The two then take turns, so Redis
     * does not wait for the next after each reply. At light load it would only make for more and smaller pipelines.
     */
    private boolean isWorthSending(int otherSenders) {
        boolean fillsSecond =
                queue.size() >= Math.max(activeJobs / 2, MIN_SECOND_PIPELINE) || queue.cost() >= Cost.BUDGET;
        return queue.size() > 0 && (otherSenders == 0 || (otherSenders == 1 && fillsSecond));
    }

    /**
     * The jobs that this sender is to send next. If there are some, the last pipeline's results are handed out only once
     * those are on their way, so that Redis is not idle meanwhile. If there are none, the caller is no longer a sender.
     */
    private List<List<Job<?, ?>>> nextPipeline() {
        List<List<Job<?, ?>>> groups = takeOrResign();
        if (groups.isEmpty()) {
            deliver();
        }
        return groups;
    }

    private synchronized List<List<Job<?, ?>>> takeOrResign() {
        if (!isWorthSending(senders - 1)) {
            senders--;
            return List.of();
        }
        int queued = queue.size();
        List<List<Job<?, ?>>> groups = queue.take();
        jobsOut += queued - queue.size();
        return groups;
    }

    private void deliver() {
        for (Runnable delivery = undelivered.poll(); delivery != null; delivery = undelivered.poll()) {
            delivery.run();
        }
    }

    private void send(List<List<Job<?, ?>>> groups) {
        List<Job<?, ?>> jobs = new ArrayList<>();
        groups.forEach(jobs::addAll);
        try {
            List<Call> calls = new ArrayList<>();
            List<Consumer<List<Reply>>> receivers = new ArrayList<>();
            groups.forEach(group -> receivers.add(plan(group.getFirst().batch(), group, calls)));
            List<Reply> replies = transport.send(jobs, calls, this::deliver);
            undelivered.add(() -> receivers.forEach(receiver -> receiver.accept(replies)));
            if (replies.getFirst().failure() instanceof Problem problem
                    && problem.getCause() instanceof TimeoutException) {
                failQueued(problem);
            }
        } catch (RuntimeException e) {
            jobs.forEach(job -> job.results().completeExceptionally(e));
        } finally {
            returned(jobs.size());
        }
    }

    private synchronized void returned(int jobs) {
        activeJobs = jobsOut + queue.size();
        jobsOut -= jobs;
    }

    /** After a time-out each further pipeline would wait as long again, so the queued jobs fail at once, unsent. */
    private synchronized void failQueued(Problem cause) {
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
