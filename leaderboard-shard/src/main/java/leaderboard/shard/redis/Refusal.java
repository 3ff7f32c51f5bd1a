package leaderboard.shard.redis;

import leaderboard.shard.value.Labels;
import leaderboard.shard.value.Problem;
import org.jspecify.annotations.Nullable;

/** A call changed nothing, and may succeed once its reason is dealt with. Callers of the service never see one. */
public final class Refusal extends RuntimeException {

    public enum Reason {
        /** The caller holds an older version of the board. */
        STALE,
        /** Redis is failing over, loading or moving a slot. */
        BUSY,
        /** A period has not been opened on this shard. */
        UNOPENED,
        /** A ban is still being applied on this shard. */
        PENDING,
        /** The period is due to be sealed, or is sealed in some shards only. */
        UNSEALED,
        /** The period has left Redis. */
        GONE,
        /** Redis does not hold the catalogue of boards. */
        UNCATALOGUED,
        /** Someone else has taken this work over. */
        SUPERSEDED
    }

    private final Reason reason;

    public Refusal(Reason reason) {
        this(reason, null);
    }

    Refusal(Reason reason, @Nullable Throwable cause) {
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
