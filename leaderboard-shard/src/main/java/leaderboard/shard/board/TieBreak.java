package leaderboard.shard.board;

public enum TieBreak {
    REACHED,
    JOINED,
    GIVEN
}
