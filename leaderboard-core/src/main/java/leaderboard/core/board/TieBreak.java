package leaderboard.core.board;

public enum TieBreak {
    REACHED,
    JOINED,
    GIVEN
}
