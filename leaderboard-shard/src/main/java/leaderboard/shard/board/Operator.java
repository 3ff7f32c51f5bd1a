package leaderboard.shard.board;

public enum Operator {
    INCREMENT,
    SET,
    BEST
}
