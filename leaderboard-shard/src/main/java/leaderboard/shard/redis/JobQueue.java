package leaderboard.shard.redis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Queue;
import java.util.SequencedMap;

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

    /**
     * Jobs that can share a script leave together, and the groups take turns. A full pipeline then works on a shard or
     * two rather than on all, and Redis finds more of them in the processor's cache.
     */
    private static final class Line {
        final SequencedMap<Batch<?, ?>, Queue<Lane.Job<?, ?>>> groups = new LinkedHashMap<>();
        int size;
        int cost;

        List<Lane.Job<?, ?>> take(int budget) {
            List<Lane.Job<?, ?>> taken = new ArrayList<>();
            int spent = 0;
            while (!groups.isEmpty()) {
                var first = groups.firstEntry();
                Queue<Lane.Job<?, ?>> jobs = first.getValue();
                int before = taken.size();
                while (!jobs.isEmpty()
                        && (taken.isEmpty() || spent + jobs.element().cost() <= budget)) {
                    spent += jobs.element().cost();
                    taken.add(jobs.remove());
                }
                if (!jobs.isEmpty()) {
                    if (before == 0) {
                        // It has had a whole pipeline.
                        groups.putLast(first.getKey(), jobs);
                    }
                    break;
                }
                groups.pollFirstEntry();
            }
            size -= taken.size();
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
        line.size++;
        line.cost += job.cost();
        return line.groups.computeIfAbsent(job.batch(), _ -> new ArrayDeque<>()).add(job);
    }

    /** One budget's worth from the line whose turn it is. */
    List<Lane.Job<?, ?>> take() {
        bulksTurn = small.size == 0 || (!bulksTurn && bulk.size > 0);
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
        return small.size + bulk.size;
    }
}
