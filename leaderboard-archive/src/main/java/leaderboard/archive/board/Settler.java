package leaderboard.archive.board;

import java.util.Optional;
import leaderboard.archive.retention.Retention;
import leaderboard.archive.sql.BoardRow;
import leaderboard.archive.sql.BoardTable;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.catalog.Catalog;
import leaderboard.shard.catalog.PeriodIndex;
import leaderboard.shard.catalog.ShardRecords;
import leaderboard.shard.redis.Patience;
import leaderboard.shard.redis.Refusal;
import org.springframework.stereotype.Component;

/**
 * Makes Redis agree with a board's row in MySQL. A change is committed there first and marked unsettled, so whoever
 * comes next can finish it after a crash.
 */
@Component
final class Settler {
    private final BoardTable table;
    private final Boards boards;
    private final Catalog catalog;
    private final ShardRecords records;
    private final PeriodIndex index;
    private final Retention retention;

    Settler(
            BoardTable table,
            Boards boards,
            Catalog catalog,
            ShardRecords records,
            PeriodIndex index,
            Retention retention) {
        this.table = table;
        this.boards = boards;
        this.catalog = catalog;
        this.records = records;
        this.index = index;
        this.retention = retention;
    }

    /** Returns the board as every instance now sees it; empty when there is none, or it has just been deleted. */
    Optional<Board> settle(String name) {
        Patience patience = new Patience();
        while (true) {
            try {
                boards.ensureCatalogued();
                String deletions = catalog.deletions();
                return table.find(name).flatMap(row -> settle(row, deletions));
            } catch (Refusal refusal) {
                patience.after(refusal);
            }
        }
    }

    /** Deletes a board that only Redis has, as after a restore from before its deletion. Returns whether there was one. */
    boolean purgeOrphan(String name) {
        Optional<Board> orphan = boards.find(name).filter(_ -> table.find(name).isEmpty());
        orphan.ifPresent(board -> {
            records.purge(board);
            catalog.remove(board);
        });
        return orphan.isPresent();
    }

    private Optional<Board> settle(BoardRow row, String deletions) {
        Board board = row.toBoard();
        if (row.state().equals(BoardRow.DELETING)) {
            catalog.remove(board);
            records.purge(board);
            retention.dropAll(board);
            table.delete(row.id());
            return Optional.empty();
        }
        if (row.state().equals(BoardRow.CREATING)) {
            // Never again after this, when making a missing record would hide a loss.
            records.create(board);
            table.markReady(row.id());
        }
        if (row.unsettledSince() != null
                || boards.find(row.name()).filter(board::equals).isEmpty()) {
            // The catalogue goes first, so that a caller whom a shard refuses finds the new version.
            catalog.put(board, deletions);
            records.announce(board);
            index.schedule(board, index.periods(board));
            table.markSettled(row.id(), row.version());
        }
        return Optional.of(board);
    }
}
