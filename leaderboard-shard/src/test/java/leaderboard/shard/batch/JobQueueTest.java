package leaderboard.shard.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import leaderboard.shard.key.Shard;
import org.junit.jupiter.api.Test;

class JobQueueTest {
    private final JobQueue queue = new JobQueue();

    @Test
    void aSingleRequestPassesAFullLineOfBulkWork() {
        int queued = 0;
        while (queue.offer(job(Cost.BUDGET, true))) {
            queued++;
        }
        take();
        Job<?, ?> single = job(1, false);

        assertThat(queue.offer(single)).isTrue();
        assertThat(take()).containsExactly(single);
        assertThat(queue.takeAll()).hasSize(queued - 1);
    }

    @Test
    void bulkWorkGetsEveryOtherTurn() {
        Job<?, ?> step = job(Cost.BUDGET, true);
        IntStream.range(0, 5 * Cost.BUDGET).forEach(_ -> queue.offer(job(1, false)));
        queue.offer(step);

        assertThat(List.of(take(), take())).contains(List.of(step)).anyMatch(jobs -> jobs.size() == Cost.BUDGET);
    }

    @Test
    void groupsKeepTheirOrderAndABusyOneHoldsUpNoOther() {
        List<Job<?, ?>> busy = Stream.<Job<?, ?>>generate(() -> job(new Group(1), Cost.BUDGET / 2))
                .limit(6)
                .toList();
        Job<?, ?> other = job(new Group(2), Cost.BUDGET / 2);
        queue.offer(busy.getFirst());
        queue.offer(other);
        busy.stream().skip(1).forEach(queue::offer);

        assertThat(take()).isEqualTo(busy.subList(0, 2));
        assertThat(queue.take()).containsExactly(List.of(other), List.of(busy.get(2)));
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
        public List<Shard> shards() {
            return List.of();
        }

        @Override
        public boolean writes() {
            return true;
        }
    }

    private static Job<?, ?> job(Group group, int cost) {
        return new Job<>(group, List.of(), cost, true, new CompletableFuture<>());
    }

    private static Job<?, ?> job(int cost, boolean isBulk) {
        return new Job<>(null, List.of(), cost, isBulk, new CompletableFuture<>());
    }

    private List<Job<?, ?>> take() {
        return queue.take().stream().<Job<?, ?>>flatMap(List::stream).toList();
    }
}
