package leaderboard.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static leaderboard.client.FakeService.problem;
import static leaderboard.client.FakeService.reply;
import static leaderboard.client.FakeService.retryAfter;
import static leaderboard.client.FakeService.stall;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import leaderboard.client.reply.Page;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class PageStreamTest {
    @Test
    void reconnectsUntilAProblemIsFinal() throws IOException {
        try (var service = new FakeService(
                        reply(200, page(1) + ":\n\nevent: news\ndata: x\n\nevent: page\ndata: {\"tot"),
                        reply(503, problem(503, "unavailable")),
                        reply(200, page(2) + failure(503)),
                        reply(200, page(3) + failure(401)));
                PageStream stream = follow(service.client())) {
            List<Long> totals = new ArrayList<>();
            assertThatThrownBy(() -> stream.forEach(page -> totals.add(page.total())))
                    .isInstanceOf(LeaderboardException.Denied.class);
            assertThat(totals).containsExactly(1L, 2L, 3L);
        }
    }

    @Test
    void aSilentConnectionIsReplaced() throws IOException {
        try (var service = new FakeService(stall(""), stall(page(1)));
                PageStream stream = follow(
                        service.builder().attemptLimit(Duration.ofSeconds(1)).build())) {
            assertThat(stream.next()).map(Page::total).contains(1L);
        }
    }

    @Test
    void theFirstPageHasTheTimeLimit() throws IOException {
        try (var service = new FakeService(retryAfter(503, 600));
                PageStream stream = follow(service.client())) {
            assertThatThrownBy(stream::next).isInstanceOf(LeaderboardException.Unavailable.class);
        }
    }

    @Test
    void closingWakesTheReaderAndHangsUp() throws IOException, InterruptedException {
        var hungUp = new CountDownLatch(1);
        try (var service = new FakeService((exchange, request) -> {
            try {
                reply(200, page(1)).give(exchange, request);
                while (true) {
                    exchange.getResponseBody().write(":\n\n".getBytes(UTF_8));
                    exchange.getResponseBody().flush();
                    Thread.sleep(20);
                }
            } finally {
                hungUp.countDown();
            }
        })) {
            PageStream stream = follow(service.client());
            assertThat(stream.next()).isPresent();
            CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS).execute(stream::close);
            assertThat(stream.next()).isEmpty();
            assertThat(hungUp.await(30, TimeUnit.SECONDS)).isTrue();
        }
    }

    private static PageStream follow(LeaderboardClient client) {
        return client.board("arcade").period("alltime").follow(10, Duration.ofSeconds(1));
    }

    private static String page(int total) {
        return "event: page\ndata: {\"total\": " + total + "}\n\n";
    }

    private static String failure(int status) {
        return "event: problem\ndata: " + problem(status, "code") + "\n\n";
    }
}
