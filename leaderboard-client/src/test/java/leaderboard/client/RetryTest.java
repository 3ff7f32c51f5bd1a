package leaderboard.client;

import static leaderboard.client.FakeService.RECEIPT;
import static leaderboard.client.FakeService.problem;
import static leaderboard.client.FakeService.reply;
import static leaderboard.client.FakeService.retryAfter;
import static leaderboard.client.FakeService.stall;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.time.Duration;
import leaderboard.client.LeaderboardException.Unavailable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class RetryTest {
    private final Submission submission = Submission.of("arcade", "ada", 25);

    @Test
    void everyAttemptHasTheSameId() throws IOException {
        try (var service = new FakeService(
                reply(504, problem(504, "outcome-unknown")),
                reply(502, "<html>Bad Gateway</html>"),
                (exchange, request) -> exchange.close(),
                reply(200, RECEIPT))) {
            assertThat(service.client().submit(submission).player()).isEqualTo("ada");
            assertThat(service.requests)
                    .hasSize(4)
                    .allMatch(request -> request.body().contains(submission.id()));
        }
    }

    @Test
    void waitsForRetryAfter() throws IOException {
        try (var service = new FakeService(retryAfter(503, 1), reply(200, RECEIPT))) {
            service.client().submit(submission);
            assertThat(Duration.ofNanos(service.requests.get(1).nanos()
                            - service.requests.get(0).nanos()))
                    .isGreaterThanOrEqualTo(Duration.ofSeconds(1));
        }
    }

    @Test
    void givesUpWithTheSubmissionWhenTheWaitWouldPassTheLimit() throws IOException {
        try (var service = new FakeService(retryAfter(503, 600))) {
            var failure = catchThrowableOfType(
                    Unavailable.class, () -> service.client().submit(submission));
            assertThat(failure.submission()).containsSame(submission);
            assertThat(failure.retryAfter()).hasMinutes(10);
            assertThat(service.requests).hasSize(1);
        }
    }

    @Test
    void aBodyThatStallsIsRetried() throws IOException {
        try (var service = new FakeService(stall("{\"player\""), reply(200, RECEIPT))) {
            var client = service.builder().attemptLimit(Duration.ofSeconds(1)).build();
            assertThat(client.submit(submission).player()).isEqualTo("ada");
        }
    }

    @Test
    void aSilentServiceIsGivenUpAtTheTimeLimit() throws IOException {
        try (var service = new FakeService((exchange, request) -> Thread.sleep(Long.MAX_VALUE))) {
            var client = service.builder()
                    .timeLimit(Duration.ofMillis(300))
                    .attemptLimit(Duration.ofHours(1))
                    .build();
            assertThatThrownBy(() -> client.submit(submission))
                    .isInstanceOf(Unavailable.class)
                    .hasMessageNotContaining(FakeService.KEY);
        }
    }

    @Test
    void anInterruptEndsTheRetriesAndIsKept() throws IOException {
        try (var service = new FakeService(retryAfter(503, 1))) {
            var client = service.builder().timeLimit(Duration.ofHours(1)).build();
            Thread.currentThread().interrupt();
            var failure = catchThrowableOfType(Unavailable.class, () -> client.submit(submission));
            assertThat(Thread.interrupted()).isTrue();
            assertThat(failure.submission()).containsSame(submission);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "400,Invalid",
        "422,Invalid",
        "401,Denied",
        "403,Denied",
        "404,NotFound",
        "410,NotFound",
        "409,Conflict",
        "429,RateLimited",
        "500,LeaderboardException"
    })
    void otherProblemsAreTypedAndNotRetried(int status, String type) throws IOException {
        try (var service = new FakeService(reply(status, problem(status, "a-new-code")))) {
            var failure = catchThrowableOfType(
                    LeaderboardException.class, () -> service.client().submit(submission));
            assertThat(failure.getClass().getSimpleName()).isEqualTo(type);
            assertThat(failure).hasMessage(status + " a-new-code: A reason");
            assertThat(failure.submission()).containsSame(submission);
            assertThat(service.requests).hasSize(1);
        }
    }
}
