package leaderboard.client;

import static java.util.Objects.requireNonNullElse;

import java.net.http.HttpResponse;
import java.time.Duration;
import tools.jackson.core.JacksonException;

/** The body of an error, or the error of one item in a batch, which alone has {@code retryAfter}, in seconds. */
record Problem(int status, String code, String detail, long retryAfter) {
    Problem(int status, String code, String detail) {
        this(status, code, detail, 0);
    }

    Problem {
        code = requireNonNullElse(code, "");
        detail = requireNonNullElse(detail, "");
    }

    static LeaderboardException of(HttpResponse<byte[]> reply) {
        Duration retryAfter = reply.headers()
                .firstValue("Retry-After")
                .filter(seconds -> seconds.matches("[0-9]{1,9}"))
                .map(seconds -> Duration.ofSeconds(Long.parseLong(seconds)))
                .orElse(Duration.ZERO);
        Problem body = read(reply.body());
        return new Problem(reply.statusCode(), body.code, body.detail).toException(retryAfter);
    }

    /** A proxy in front of the service answers in its own format, so this accepts anything. */
    static Problem read(byte[] body) {
        var foreign = new Problem(0, "", "The reply is not one of the service's");
        try {
            return requireNonNullElse(Json.read(body, Problem.class), foreign);
        } catch (JacksonException notJson) {
            return foreign;
        }
    }

    LeaderboardException toException(Duration retryAfter) {
        return switch (status) {
            case 400, 413, 422 -> new LeaderboardException.Invalid(this);
            case 401, 403 -> new LeaderboardException.Denied(this);
            case 404, 410 -> new LeaderboardException.NotFound(this);
            case 409 -> new LeaderboardException.Conflict(this);
            case 429 -> new LeaderboardException.RateLimited(this, retryAfter);
            // A 502 is how a load balancer reports a dropped connection.
            case 502, 503, 504 -> new LeaderboardException.Unavailable(this, retryAfter, null);
            default -> new LeaderboardException(this, retryAfter, null);
        };
    }
}
