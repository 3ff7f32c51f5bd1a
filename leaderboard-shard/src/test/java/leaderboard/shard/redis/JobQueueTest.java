package leaderboard.shard.redis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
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

    private static Lane.Job<?, ?> job(int cost, boolean isBulk) {
        return new Lane.Job<>(null, List.of(), cost, isBulk, new CompletableFuture<>());
    }
}
