package leaderboard.client;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A call that failed. The subclass says what to do about it, and {@link #code()} gives the exact cause. */
public class LeaderboardException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;
    private final String code;
    private final String detail;
    private final Duration retryAfter;
    private transient @Nullable Submission submission;

    LeaderboardException(Problem problem, Duration retryAfter, @Nullable Throwable cause) {
        super(
                problem.status() == 0
                        ? problem.detail()
                        : (problem.status() + " " + problem.code()).strip() + ": " + problem.detail(),
                cause);
        this.status = problem.status();
        this.code = problem.code();
        this.detail = problem.detail();
        this.retryAfter = retryAfter;
    }

    static LeaderboardException unreadable(Throwable cause) {
        return new LeaderboardException(new Problem(0, "", "The reply could not be read"), Duration.ZERO, cause);
    }

    /** The HTTP status, or 0 if no usable reply came. */
    public int status() {
        return status;
    }

    /** The service's code, such as {@code player-banned}. It is empty if the failure did not come from the service. */
    public String code() {
        return code;
    }

    /** How long the service asked the caller to wait, or zero if it did not say. */
    public Duration retryAfter() {
        return retryAfter;
    }

    /** The submission that failed, if the call had one. It has its id, so sending it again is safe. */
    public Optional<Submission> submission() {
        return Optional.ofNullable(submission);
    }

    /** Whether the call was neither refused for good nor known to have counted. */
    boolean isUndecided() {
        return status == 0 || status >= 500;
    }

    /** Makes a copy, because one failed request may stand for many submissions. */
    LeaderboardException about(Submission failed) {
        var problem = new Problem(status, code, detail);
        LeaderboardException copy;
        if (this instanceof Unavailable) {
            copy = new Unavailable(problem, retryAfter, getCause());
        } else {
            copy = status == 0
                    ? new LeaderboardException(problem, retryAfter, getCause())
                    : problem.toException(retryAfter);
        }
        copy.submission = failed;
        return copy;
    }

    /** 400, 413 or 422: the request must be corrected. */
    public static final class Invalid extends LeaderboardException {
        private static final long serialVersionUID = 1;

        Invalid(Problem problem) {
            super(problem, Duration.ZERO, null);
        }
    }

    /** 401 or 403: the key may not do this, or the player is banned. */
    public static final class Denied extends LeaderboardException {
        private static final long serialVersionUID = 1;

        Denied(Problem problem) {
            super(problem, Duration.ZERO, null);
        }
    }

    /** 404 or 410: it does not exist, or has expired. */
    public static final class NotFound extends LeaderboardException {
        private static final long serialVersionUID = 1;

        NotFound(Problem problem) {
            super(problem, Duration.ZERO, null);
        }
    }

    /** 409: the request clashes with what is stored, and would do so again. */
    public static final class Conflict extends LeaderboardException {
        private static final long serialVersionUID = 1;

        Conflict(Problem problem) {
            super(problem, Duration.ZERO, null);
        }
    }

    /** 429: the player is past the board's limit. The client does not retry, since that would defeat the limit. */
    public static final class RateLimited extends LeaderboardException {
        private static final long serialVersionUID = 1;

        RateLimited(Problem problem, Duration retryAfter) {
            super(problem, retryAfter, null);
        }
    }

    /** The client stopped retrying, at its time limit or on an interrupt. The call may have been applied, and can be repeated. */
    public static final class Unavailable extends LeaderboardException {
        private static final long serialVersionUID = 1;

        Unavailable(Problem problem, Duration retryAfter, @Nullable Throwable cause) {
            super(problem, retryAfter, cause);
        }

        Unavailable(String detail, @Nullable Throwable cause) {
            this(new Problem(0, "", detail), Duration.ZERO, cause);
        }
    }
}
