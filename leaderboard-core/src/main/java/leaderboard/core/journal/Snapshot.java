package leaderboard.core.journal;

import java.util.Collections;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import leaderboard.core.board.Board;

/**
 * A stored copy of all of a board's cells. With the journal's records after its position, it gives the board as it is now.
 *
 * @param numbers those of its position, with commas between them
 */
public record Snapshot(long boardId, long id, int generation, String numbers, int blocks, long takenAt) {
    public static Snapshot of(Board board, long id, JournalPosition position, int blocks, long takenAt) {
        String numbers = position.numbers().stream().map(String::valueOf).collect(Collectors.joining(","));
        return new Snapshot(board.incarnation(), id, position.generation(), numbers, blocks, takenAt);
    }

    /** The one that a new board starts with. */
    public static Snapshot empty(Board board, long now) {
        return of(board, 0, new JournalPosition(0, Collections.nCopies(board.shards(), 0L)), 0, now);
    }

    public boolean wasTaken() {
        return id != 0;
    }

    public JournalPosition position() {
        return new JournalPosition(
                generation, Stream.of(numbers.split(",", -1)).map(Long::valueOf).toList());
    }
}
