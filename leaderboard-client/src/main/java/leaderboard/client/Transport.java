package leaderboard.client;

import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import leaderboard.client.LeaderboardException.Unavailable;
import tools.jackson.core.JacksonException;

/** Sends calls, and sends them again while the service is unavailable. Every call that the client makes is safe to repeat. */
final class Transport {
    private static final Duration SHORTEST_ATTEMPT = Duration.ofMillis(1);

    private final HttpClient http;
    private final String baseUrl;
    private final String authorization;
    private final Duration timeLimit;
    private final Duration attemptLimit;

    Transport(HttpClient http, String baseUrl, String key, Duration timeLimit, Duration attemptLimit) {
        this.http = http;
        this.baseUrl = baseUrl;
        this.authorization = "Bearer " + key;
        this.timeLimit = timeLimit;
        this.attemptLimit = attemptLimit;
    }

    <T> T read(Call call, Class<T> type) {
        return parse(send(call), type);
    }

    /** Empty if the service answers with this code. Any other 404, such as that for a missing board, is thrown. */
    <T> Optional<T> find(Call call, Class<T> type, String codeIfAbsent) {
        try {
            return Optional.of(read(call, type));
        } catch (LeaderboardException.NotFound e) {
            if (e.code().equals(codeIfAbsent)) {
                return Optional.empty();
            }
            throw e;
        }
    }

    byte[] send(Call call) {
        RetryBackoff backoff = newBackoff();
        while (true) {
            try {
                return attempt(call, backoff);
            } catch (Unavailable failure) {
                backoff.pauseOrThrow(failure);
            }
        }
    }

    /** Sends the call once, and returns the body of a successful reply. */
    byte[] attempt(Call call, RetryBackoff backoff) {
        Duration limit =
                Collections.max(List.of(SHORTEST_ATTEMPT, Collections.min(List.of(attemptLimit, backoff.left()))));
        long deadline = System.nanoTime() + limit.toNanos();
        HttpResponse<byte[]> reply;
        try {
            reply = http.send(request(call).timeout(limit).build(), info -> new TimedBody(deadline));
        } catch (IOException e) {
            throw noReply(e);
        } catch (InterruptedException e) {
            throw interrupted(e);
        }
        if (reply.statusCode() / 100 != 2) {
            throw Problem.of(reply);
        }
        return reply.body();
    }

    /** Starts a call whose reply has no end, and so no time limit. */
    CompletableFuture<HttpResponse<byte[]>> open(Call call, HttpResponse.BodyHandler<byte[]> handler) {
        return http.sendAsync(request(call).build(), handler);
    }

    RetryBackoff newBackoff() {
        return new RetryBackoff(timeLimit);
    }

    Duration attemptLimit() {
        return attemptLimit;
    }

    Unavailable noReply(Throwable cause) {
        return new Unavailable("No reply from " + baseUrl + ": " + cause, cause);
    }

    /** Keeps the thread's interrupt, which also ends the retries. */
    static Unavailable interrupted(InterruptedException cause) {
        Thread.currentThread().interrupt();
        return new Unavailable("Interrupted while waiting for the service", cause);
    }

    static <T> T parse(byte[] body, Class<T> type) {
        try {
            return Json.read(body, type);
        } catch (JacksonException e) {
            throw LeaderboardException.unreadable(e);
        }
    }

    private HttpRequest.Builder request(Call call) {
        return call.toRequest(baseUrl).header("Authorization", authorization);
    }
}
