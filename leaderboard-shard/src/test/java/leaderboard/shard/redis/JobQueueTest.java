package leaderboard.shard.redis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JobQueueTest {
    private final JobQueue queue = new JobQueue();

    @Test
    void aSingleRequestPassesAFullLineOfBulkWork() {
        int queued = 0;
        while (queue.offer(job(Lanes.BUDGET, true))) {
            queued++;
        }
        queue.take();
        Lane.Job<?, ?> single = job(1, false);

        assertThat(queue.offer(single)).isTrue();
        assertThat(queue.take()).containsExactly(single);
        assertThat(queue.takeAll()).hasSize(queued - 1);
    }

    @Test
    void bulkWorkGetsEveryOtherTurn() {
        Lane.Job<?, ?> step = job(Lanes.BUDGET, true);
        IntStream.range(0, 5 * Lanes.BUDGET).forEach(_ -> queue.offer(job(1, false)));
        queue.offer(step);

        assertThat(List.of(queue.take(), queue.take()))
                .contains(List.of(step))
                .anyMatch(jobs -> jobs.size() == Lanes.BUDGET);
    }

    @Test
    void groupsKeepTheirOrderAndABusyOneHoldsUpNoOther() {
        List<Lane.Job<?, ?>> busy = Stream.<Lane.Job<?, ?>>generate(() -> job(new Group(1), Lanes.BUDGET / 2))
                .limit(6)
                .toList();
        Lane.Job<?, ?> other = job(new Group(2), Lanes.BUDGET / 2);
        queue.offer(busy.getFirst());
        queue.offer(other);
        busy.stream().skip(1).forEach(queue::offer);

        assertThat(queue.take()).isEqualTo(busy.subList(0, 2));
        assertThat(queue.take()).containsExactly(other, busy.get(2));
        assertThat(queue.takeAll()).isEqualTo(busy.subList(3, 6));
        assertThat(queue.size()).isZero();
        assertThat(queue.cost()).isZero();
    }

    private record Group(int number) implements Batch<String, String> {
        @Override
        public Plan<String> plan(List<String> requests) {
            return new Plan<>(List.of(), _ -> requests);
        }

        @Override
        public String home() {
            return null;
        }

        @Override
        public boolean writes() {
            return true;
        }
    }

    private static Lane.Job<?, ?> job(Group group, int cost) {
        return new Lane.Job<>(group, List.of(), cost, true, new CompletableFuture<>());
    }

    private static Lane.Job<?, ?> job(int cost, boolean isBulk) {
        return new Lane.Job<>(null, List.of(), cost, isBulk, new CompletableFuture<>());
    }
}
