package leaderboard.core.value;

import org.jspecify.annotations.Nullable;

/** A failure that the caller is told about. The message names the cause and, where there is one, the remedy. */
public final class Problem extends RuntimeException {

    public enum Code {
        INVALID_REQUEST,
        UNAUTHORIZED,
        FORBIDDEN,
        PLAYER_BANNED,
        BOARD_NOT_FOUND,
        PERIOD_NOT_FOUND,
        PLAYER_NOT_FOUND,
        NOT_FOUND,
        METHOD_NOT_ALLOWED,
        BOARD_CONFLICT,
        PERIOD_CLOSED,
        ID_REUSED,
        PERIOD_EXPIRED,
        TOO_LARGE,
        UNSUPPORTED_MEDIA_TYPE,
        SCORE_OUT_OF_RANGE,
        RATE_LIMITED,
        INTERNAL_ERROR,
        /** Nothing was applied. */
        UNAVAILABLE,
        DATA_LOST,
        /** The change may or may not have been applied. */
        OUTCOME_UNKNOWN;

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

    /** This problem as it must be told once part of a change has been made, when "nothing was applied" would be false. */
    public Problem asOutcomeUnknown() {
        return code == Code.UNAVAILABLE || code == Code.DATA_LOST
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
