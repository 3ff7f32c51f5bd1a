package leaderboard.client;

import static leaderboard.client.FakeService.RECEIPT;
import static leaderboard.client.FakeService.acceptBatch;
import static leaderboard.client.FakeService.problem;
import static leaderboard.client.FakeService.results;
import static leaderboard.client.FakeService.retryAfter;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import leaderboard.client.reply.Receipt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class BatchingTest {
    @Test
    void onlyTheUnavailableItemsAreSentAgainInTheirOrder() throws IOException {
        List<Submission> four = submissions(4);
        try (var service = new FakeService(results(RECEIPT, error(504), error(422), error(503)), acceptBatch())) {
            List<Outcome> outcomes = service.client().submitAll(four);
            assertThat(outcomes)
                    .extracting(outcome -> outcome.failure().isPresent())
                    .containsExactly(false, false, true, false);
            assertThatThrownBy(outcomes.get(2)::receipt).isInstanceOf(LeaderboardException.Invalid.class);
            assertThat(ids(service.requests.get(1)))
                    .containsExactly(four.get(1).id(), four.get(3).id());
        }
    }

    @Test
    void nothingOvertakesABatchThatWasGivenUp() throws IOException {
        List<Submission> many = submissions(2 * Batch.MAX_ITEMS + 1);
        try (var service = new FakeService(retryAfter(503, 600))) {
            assertThat(service.client().submitAll(many))
                    .map(outcome -> outcome.failure().orElseThrow().submission().orElseThrow())
                    .isEqualTo(many);
            assertThat(service.requests).hasSize(1);
        }
    }

    @Test
    void aBatcherThatGivesUpFailsWhatWasQueuedForThatBoardOnly() throws IOException, InterruptedException {
        var arrived = new CountDownLatch(1);
        var release = new CountDownLatch(1);
        try (var service = new FakeService(
                        (exchange, request) -> {
                            arrived.countDown();
                            release.await();
                            retryAfter(503, 600).give(exchange, request);
                        },
                        acceptBatch());
                Batcher batcher = service.client().batcher(1)) {
            var first = batcher.submit(Submission.of("arcade", "ada", 10));
            arrived.await();
            var second = batcher.submit(Submission.of("arcade", "ada", 20));
            var elsewhere = batcher.submit(Submission.of("rally", "ada", 1));
            release.countDown();
            batcher.flush();
            assertThat(List.of(first, second)).allMatch(CompletableFuture::isCompletedExceptionally);
            assertThat(elsewhere.join().player()).isEqualTo("ada");
            assertThat(batcher.submit(Submission.of("arcade", "ada", 10)).join().player())
                    .isEqualTo("ada");
        }
    }

    @Test
    void largeItemsMakeSmallerBatches() throws IOException {
        Map<String, String> metadata = Map.of("replay", "x".repeat(Batch.MAX_BYTES / 3));
        try (var service = new FakeService(acceptBatch())) {
            service.client()
                    .submitAll(submissions(5).stream()
                            .map(each -> each.withMetadata(metadata))
                            .toList());
            assertThat(service.requests)
                    .extracting(request -> request.items().size())
                    .containsExactly(2, 2, 1);
        }
    }

    @Test
    void aFullBatcherHoldsItsCallerBackAndThenLosesNothing() throws IOException, InterruptedException {
        var arrived = new CountDownLatch(1);
        var release = new CountDownLatch(1);
        List<Submission> many = submissions(6 * Batch.MAX_ITEMS);
        Queue<CompletableFuture<Receipt>> receipts = new ConcurrentLinkedQueue<>();
        try (var service = new FakeService(
                (exchange, request) -> {
                    arrived.countDown();
                    release.await();
                    results(error(503)).give(exchange, request);
                },
                acceptBatch())) {
            Batcher batcher = service.client().batcher(1);
            receipts.add(batcher.submit(many.get(0)));
            arrived.await();
            var caller =
                    new Thread(() -> many.stream().skip(1).map(batcher::submit).forEach(receipts::add));
            caller.start();
            await().until(() ->
                    caller.getState() == Thread.State.WAITING && receipts.size() == 1 + 4 * Batch.MAX_ITEMS);

            release.countDown();
            caller.join();
            batcher.close();

            assertThat(receipts)
                    .hasSameSizeAs(many)
                    .allMatch(receipt -> receipt.isDone() && !receipt.isCompletedExceptionally());
            assertThat(service.requests.stream().skip(1).flatMap(request -> ids(request).stream()))
                    .isEqualTo(many.stream().map(Submission::id).toList());
            assertThatThrownBy(() -> batcher.submit(many.get(0))).isInstanceOf(IllegalStateException.class);
        }
    }

    @Test
    void aCallbackMaySubmitButNotFlush() throws IOException {
        var release = new CountDownLatch(1);
        try (var service = new FakeService((exchange, request) -> {
                    release.await();
                    acceptBatch().give(exchange, request);
                });
                Batcher batcher = service.client().batcher(1)) {
            CompletableFuture<Receipt> first = batcher.submit(submissions(1).get(0));
            var flushed = first.thenRun(batcher::flush);
            var more = first.thenApply(receipt -> submissions(5 * Batch.MAX_ITEMS).stream()
                    .map(batcher::submit)
                    .toList());
            release.countDown();
            assertThatThrownBy(flushed::join).hasCauseInstanceOf(IllegalStateException.class);
            assertThat(more.join()).allMatch(receipt -> receipt.join().player().equals("ada"));
        }
    }

    @Test
    void aReplyWithTooFewResultsFailsTheFutureAndNotTheBatcher() throws IOException {
        try (var service = new FakeService(results(), acceptBatch());
                Batcher batcher = service.client().batcher()) {
            Submission submission = submissions(1).get(0);
            assertThatThrownBy(batcher.submit(submission)::join).hasCauseInstanceOf(LeaderboardException.class);
            assertThat(batcher.submit(submission).join().player()).isEqualTo("ada");
        }
    }

    private static List<Submission> submissions(int count) {
        return IntStream.range(0, count)
                .mapToObj(score -> Submission.of("arcade", "ada", score))
                .toList();
    }

    private static List<String> ids(FakeService.Request request) {
        return request.items().stream().map(item -> item.path("id").asString()).toList();
    }

    private static String error(int status) {
        return "{\"error\": " + problem(status, "code") + "}";
    }
}
