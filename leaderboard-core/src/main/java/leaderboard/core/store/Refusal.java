package leaderboard.core.store;

import leaderboard.core.value.Labels;
import leaderboard.core.value.Problem;
import org.jspecify.annotations.Nullable;

/**
 * A store declined a call and changed nothing, and the call may succeed if it is tried again on the board as it is
 * then. The service does that in one place, so its own callers never see a refusal.
 */
public final class Refusal extends RuntimeException {
    public enum Reason {
        /** The caller holds an older version of the board, or the board is paused for a change. */
        STALE,
        /** Redis is failing over, loading or moving a slot. */
        BUSY,
        /** A period has not been opened on this shard. */
        UNOPENED,
        /** A ban is still being applied on this shard. */
        PENDING,
        /** The period is due to be sealed, or its seal is not finished. */
        UNSEALED,
        /** Redis does not hold the catalogue of boards. */
        UNCATALOGUED,
        /** Someone else has changed what the call relies on, or has taken its work over. */
        SUPERSEDED
    }

    private final Reason reason;

    public Refusal(Reason reason) {
        this(reason, null);
    }

    public Refusal(Reason reason, @Nullable Throwable cause) {
        super(Labels.of(reason), cause, false, false);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }

    /** Rethrows this unless it is for the expected reason. */
    public void expect(Reason expected) {
        if (reason != expected) {
            throw this;
        }
    }

    /** What to tell a caller when trying again has not helped. */
    public Problem toProblem() {
        return Problem.Code.UNAVAILABLE.because(
                reason == Reason.BUSY ? "Redis is not available; try again" : "The board is being changed; try again",
                this);
    }
}
