package leaderboard.core.board;

public enum Operator {
    INCREMENT,
    SET,
    BEST
}
