package leaderboard.core.period;

public enum PeriodState {
    OPEN,
    CLOSING,
    REVIEW,
    SEALED,
    ARCHIVED;

    public boolean takesScores() {
        return this == OPEN || this == CLOSING;
    }

    public boolean isFinal() {
        return this == SEALED || this == ARCHIVED;
    }
}
