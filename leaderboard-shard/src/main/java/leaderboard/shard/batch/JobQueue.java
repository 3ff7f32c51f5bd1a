package leaderboard.shard.batch;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Queue;
import java.util.SequencedMap;
import java.util.stream.Stream;

/**
 * A batcher's waiting jobs. Small requests and steps of bulk work wait in separate lines and take turns, so however many
 * batches or large lookups are queued, a single request waits for about one of their steps. Not thread-safe.
 */
final class JobQueue {
    /** Each line holds at most about five seconds of Redis's work. */
    private static final int MAX_COST = 500 * Cost.BUDGET;

    private final Line small = new Line();
    private final Line bulk = new Line();
    private boolean bulksTurn;

    /**
     * Jobs that can share a script leave together, and the groups take turns. A full pipeline then works on a shard or
     * two rather than on all, and Redis finds more of them in the processor's cache.
     */
    private static final class Line {
        final SequencedMap<Batch<?, ?>, Queue<Job<?, ?>>> groups = new LinkedHashMap<>();
        int size;
        int cost;

        /** Takes whole groups while they fit the budget, and then as much of the next as does. */
        List<List<Job<?, ?>>> take(int budget) {
            List<List<Job<?, ?>>> taken = new ArrayList<>();
            int spent = 0;
            while (!groups.isEmpty()) {
                var first = groups.firstEntry();
                Queue<Job<?, ?>> jobs = first.getValue();
                List<Job<?, ?>> group = new ArrayList<>();
                while (!jobs.isEmpty()
                        && ((taken.isEmpty() && group.isEmpty())
                                || spent + jobs.element().cost() <= budget)) {
                    spent += jobs.element().cost();
                    group.add(jobs.remove());
                }
                if (!jobs.isEmpty() && taken.isEmpty()) {
                    // The group has filled a pipeline by itself, so the rest of it waits behind the other groups.
                    groups.putLast(first.getKey(), jobs);
                }
                if (!group.isEmpty()) {
                    taken.add(group);
                    size -= group.size();
                }
                if (!jobs.isEmpty()) {
                    break;
                }
                groups.pollFirstEntry();
            }
            cost -= spent;
            return taken;
        }
    }

    /** Returns false when the job's line is full. */
    boolean offer(Job<?, ?> job) {
        Line line = job.isBulk() ? bulk : small;
        if (line.cost >= MAX_COST) {
            return false;
        }
        line.size++;
        line.cost += job.cost();
        return line.groups.computeIfAbsent(job.batch(), _ -> new ArrayDeque<>()).add(job);
    }

    /** One budget's worth from the line whose turn it is, in groups of jobs whose batches are equal. */
    List<List<Job<?, ?>>> take() {
        bulksTurn = small.size == 0 || (!bulksTurn && bulk.size > 0);
        return (bulksTurn ? bulk : small).take(Cost.BUDGET);
    }

    List<Job<?, ?>> takeAll() {
        return Stream.of(small, bulk)
                .flatMap(line -> line.take(Integer.MAX_VALUE).stream())
                .<Job<?, ?>>flatMap(List::stream)
                .toList();
    }

    int cost() {
        return small.cost + bulk.cost;
    }

    int size() {
        return small.size + bulk.size;
    }
}
