package leaderboard.archive.board;

import leaderboard.core.board.Board;

/**
 * A board as MySQL has it.
 *
 * @param published Redis is known to have this version, and it is not paused
 */
public record StoredBoard(Board board, State state, boolean published) {
    public enum State {
        CREATING,
        READY,
        DELETING
    }
}
