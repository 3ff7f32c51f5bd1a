package leaderboard.shard.value;

import org.jspecify.annotations.Nullable;

/** A refusal that the caller is told about. The message names the cause and, where there is one, the remedy. */
public final class Problem extends RuntimeException {

    public enum Code {
        INVALID_REQUEST(400),
        UNAUTHORIZED(401),
        FORBIDDEN(403),
        PLAYER_BANNED(403),
        BOARD_NOT_FOUND(404),
        PERIOD_NOT_FOUND(404),
        PLAYER_NOT_FOUND(404),
        NOT_FOUND(404),
        METHOD_NOT_ALLOWED(405),
        BOARD_CONFLICT(409),
        PERIOD_CLOSED(409),
        ID_REUSED(409),
        PERIOD_EXPIRED(410),
        TOO_LARGE(413),
        UNSUPPORTED_MEDIA_TYPE(415),
        SCORE_OUT_OF_RANGE(422),
        RATE_LIMITED(429),
        INTERNAL_ERROR(500),
        /** Nothing was applied. */
        UNAVAILABLE(503),
        DATA_LOST(503),
        /** The change may or may not have been applied. */
        OUTCOME_UNKNOWN(504);

        private final int status;

        Code(int status) {
            this.status = status;
        }

        public int status() {
            return status;
        }

        public String label() {
            return Labels.of(this).replace('_', '-');
        }

        public Problem because(String detail) {
            return new Problem(this, detail, null, 1);
        }

        /** The cause is for logs; callers see only the detail. */
        public Problem because(String detail, Throwable cause) {
            return new Problem(this, detail, cause, 1);
        }

        public Problem because(String detail, long retryAfterSeconds) {
            return new Problem(this, detail, null, retryAfterSeconds);
        }
    }

    private final Code code;
    private final String detail;
    private final long retryAfterSeconds;

    private Problem(Code code, String detail, @Nullable Throwable cause, long retryAfterSeconds) {
        super(detail, cause, false, false);
        this.code = code;
        this.detail = detail;
        this.retryAfterSeconds = retryAfterSeconds;
    }

    public static Problem invalid(String detail) {
        return Code.INVALID_REQUEST.because(detail);
    }

    /** Runs the rest of a change that has begun, when a failure can no longer claim that nothing was applied. */
    public static void begun(Runnable rest) {
        try {
            rest.run();
        } catch (Problem problem) {
            throw problem.midway();
        }
    }

    /** This problem as it must be told once part of a change has been made. */
    public Problem midway() {
        return code.status == 503
                ? Code.OUTCOME_UNKNOWN.because(
                        "The change has begun but is not finished; send it again. " + detail, this)
                : this;
    }

    /** Quotes the caller's text in a detail, cut short so that an error cannot be as large as its request. */
    public static String quote(Object value) {
        String text = value.toString();
        return text.codePointCount(0, text.length()) > 140
                ? "'" + text.substring(0, text.offsetByCodePoints(0, 140)) + "…'"
                : "'" + text + "'";
    }

    /** Rethrows this unless it has the expected code. */
    public void expect(Code expected) {
        if (code != expected) {
            throw this;
        }
    }

    public Code code() {
        return code;
    }

    public String detail() {
        return detail;
    }

    public long retryAfterSeconds() {
        return retryAfterSeconds;
    }
}
