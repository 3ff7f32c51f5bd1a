package leaderboard.shard.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import leaderboard.core.concurrent.Futures;
import leaderboard.core.value.Problem;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Reply;
import leaderboard.shard.redis.Script;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The test plays Redis: a pipeline stays out until the test answers it, so every order of events is exact. */
@Timeout(20)
class RequestBatcherTest {
    private static final Batch<Integer, Integer> DOUBLING = new Batch<>() {
        @Override
        public Plan<Integer> plan(List<Integer> requests) {
            return new Plan<>(List.of(Script.load("status").call(List.of("key"))), replies -> {
                replies.getFirst().size();
                return requests.stream().map(request -> 2 * request).toList();
            });
        }

        @Override
        public List<Shard> shards() {
            return List.of();
        }

        @Override
        public boolean writes() {
            return false;
        }
    };

    private record Pipeline(int jobs, CompletableFuture<Reply> reply) {
        void answer() {
            reply.complete(new Reply(List.of()));
        }
    }

    private final BlockingQueue<Pipeline> sent = new LinkedBlockingQueue<>();
    private final RequestBatcher batcher = new RequestBatcher((jobs, _, meanwhile) -> {
        meanwhile.run();
        Pipeline pipeline = new Pipeline(jobs.size(), new CompletableFuture<>());
        sent.add(pipeline);
        return List.of(Futures.await(pipeline.reply));
    });
    private int senders;

    @Test
    void jobsThatQueueBehindAPipelineShareTheNext() throws InterruptedException {
        var first = add(1);
        Pipeline alone = sent.take();
        var queued = List.of(add(2), add(3));
        assertThat(List.of(alone.jobs, senders, batcher.depth())).containsExactly(1, 1, 2);

        alone.answer();
        Pipeline shared = sent.take();
        assertThat(shared.jobs).isEqualTo(2);
        assertThat(first).isCompletedWithValue(List.of(2));
        shared.answer();
        assertThat(queued).map(CompletableFuture::join).containsExactly(List.of(4), List.of(6));

        var _ = add(4);
        assertThat(senders).as("an idle batcher takes a sender again").isEqualTo(2);
        sent.take().answer();
    }

    @Test
    void aSecondPipelineLeavesOnceItIsWorthItButNeverAThird() throws InterruptedException {
        var _ = add(0);
        Pipeline first = sent.take();
        var _ = IntStream.range(0, 8).mapToObj(this::add).toList();
        Pipeline second = sent.take();
        var waiting = IntStream.range(0, 50).mapToObj(this::add).toList();
        assertThat(List.of(second.jobs, senders, batcher.depth())).containsExactly(8, 2, 50);

        first.answer();
        Pipeline third = sent.take();
        assertThat(third.jobs).isEqualTo(50);
        second.answer();
        third.answer();
        assertThat(waiting.getLast().join()).containsExactly(98);
    }

    @Test
    void afterATimeOutTheQueuedJobsFailAsNotSent() throws InterruptedException {
        var out = add(1);
        Pipeline pipeline = sent.take();
        var queued = add(2);
        pipeline.reply.complete(new Reply(Problem.Code.OUTCOME_UNKNOWN.because("late", new TimeoutException())));
        assertThatThrownBy(() -> Futures.await(out)).hasFieldOrPropertyWithValue("code", Problem.Code.OUTCOME_UNKNOWN);
        assertThatThrownBy(() -> Futures.await(queued)).hasFieldOrPropertyWithValue("code", Problem.Code.UNAVAILABLE);
        assertThat(sent).isEmpty();
    }

    @Test
    void aTransportThatThrowsFailsOnlyItsOwnPipeline() throws InterruptedException {
        var failed = add(1);
        Pipeline pipeline = sent.take();
        var next = add(2);
        pipeline.reply.completeExceptionally(new IllegalStateException("broken"));
        sent.take().answer();
        assertThatThrownBy(() -> Futures.await(failed)).hasMessage("broken");
        assertThat(next.join()).containsExactly(4);
    }

    private CompletableFuture<List<Integer>> add(int request) {
        var job = new Job<>(DOUBLING, List.of(request), 1, false, new CompletableFuture<List<Integer>>());
        if (batcher.add(job)) {
            senders++;
            Thread.startVirtualThread(batcher::send);
        }
        return job.results();
    }
}
