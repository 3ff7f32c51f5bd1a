package leaderboard.shard.redis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/**
 * A lane's waiting jobs. Small requests and steps of bulk work wait in separate lines and take turns, so however many
 * batches or large lookups are queued, a single request waits for about one of their steps. Not thread-safe.
 */
final class JobQueue {
    /** Each line holds at most about five seconds of Redis's work. */
    private static final int MAX_COST = 500 * Lanes.BUDGET;

    private final Line small = new Line();
    private final Line bulk = new Line();
    private boolean bulksTurn;

    private static final class Line {
        final Queue<Lane.Job<?, ?>> jobs = new ArrayDeque<>();
        int cost;

        List<Lane.Job<?, ?>> take(int budget) {
            List<Lane.Job<?, ?>> taken = new ArrayList<>();
            int spent = 0;
            while (!jobs.isEmpty() && (taken.isEmpty() || spent + jobs.element().cost() <= budget)) {
                spent += jobs.element().cost();
                taken.add(jobs.remove());
            }
            cost -= spent;
            return taken;
        }
    }

    /** Returns false when the job's line is full. */
    boolean offer(Lane.Job<?, ?> job) {
        Line line = job.isBulk() ? bulk : small;
        if (line.cost >= MAX_COST) {
            return false;
        }
        line.cost += job.cost();
        return line.jobs.add(job);
    }

    /** One budget's worth from the line whose turn it is. */
    List<Lane.Job<?, ?>> take() {
        bulksTurn = small.jobs.isEmpty() || (!bulksTurn && !bulk.jobs.isEmpty());
        return (bulksTurn ? bulk : small).take(Lanes.BUDGET);
    }

    List<Lane.Job<?, ?>> takeAll() {
        List<Lane.Job<?, ?>> all = small.take(Integer.MAX_VALUE);
        all.addAll(bulk.take(Integer.MAX_VALUE));
        return all;
    }

    int cost() {
        return small.cost + bulk.cost;
    }

    int size() {
        return small.jobs.size() + bulk.jobs.size();
    }
}
