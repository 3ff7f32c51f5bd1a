package leaderboard.client;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import leaderboard.client.reply.Receipt;
import org.jspecify.annotations.Nullable;

/** What became of one submission of a batch: it has a receipt or a failure. */
public final class Outcome {
    private final Submission submission;
    private final @Nullable Receipt receipt;
    private final @Nullable LeaderboardException failure;

    Outcome(Submission submission, Receipt receipt) {
        this.submission = submission;
        this.receipt = receipt;
        this.failure = null;
    }

    Outcome(Submission submission, LeaderboardException failure) {
        this.submission = submission;
        this.receipt = null;
        this.failure = failure.about(submission);
    }

    public Submission submission() {
        return submission;
    }

    /** Returns the receipt, or throws the failure. */
    public Receipt receipt() {
        if (failure != null) {
            throw failure;
        }
        return requireNonNull(receipt);
    }

    public Optional<LeaderboardException> failure() {
        return Optional.ofNullable(failure);
    }

    @Override
    public String toString() {
        return submission + ": " + (failure == null ? receipt : failure.getMessage());
    }
}
