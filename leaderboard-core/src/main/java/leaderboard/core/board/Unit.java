package leaderboard.core.board;

/** What a score counts, on a board whose scores are durations. */
public enum Unit {
    SECONDS,
    MILLISECONDS
}
