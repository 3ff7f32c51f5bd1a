package leaderboard.service.board;

import java.util.Optional;
import leaderboard.archive.board.StoredBoard;
import leaderboard.archive.board.StoredBoards;
import leaderboard.archive.journal.BoardTasks;
import leaderboard.core.board.Board;
import leaderboard.core.journal.BoardTask;
import leaderboard.core.store.Refusal;
import leaderboard.shard.LiveBoard;
import leaderboard.shard.LiveStore;
import leaderboard.shard.catalog.Catalog;
import org.springframework.stereotype.Component;

/** Makes Redis agree with what MySQL has of a board. It can finish what any instance began. */
@Component
final class BoardPublisher {

    private final StoredBoards stored;
    private final Boards boards;
    private final BoardCache cache;
    private final Catalog catalog;
    private final LiveStore store;
    private final BoardTasks tasks;

    BoardPublisher(
            StoredBoards stored, Boards boards, BoardCache cache, Catalog catalog, LiveStore store, BoardTasks tasks) {
        this.tasks = tasks;
        this.stored = stored;
        this.boards = boards;
        this.cache = cache;
        this.catalog = catalog;
        this.store = store;
    }

    /** Returns the board as every instance now sees it; empty when there is none, or it has just been deleted. */
    Optional<Board> publish(String name) {
        return boards.retrying(_ -> {
            cache.restoreIfLost();
            String deletions = catalog.deletions();
            return stored.find(name).flatMap(found -> publish(found, deletions));
        });
    }

    /** Deletes a board that only Redis has, as after a restore from before its deletion. Returns whether there was one. */
    boolean purgeOrphan(String name) {
        return boards.retrying(_ -> {
            Optional<Board> orphan =
                    cache.find(name).filter(_ -> stored.find(name).isEmpty());
            orphan.ifPresent(board -> {
                store.of(board).records().purge();
                catalog.remove(board);
            });
            return orphan.isPresent();
        });
    }

    private Optional<Board> publish(StoredBoard found, String deletions) {
        Board board = found.board();
        LiveBoard live = store.of(board);
        if (found.state() == StoredBoard.State.DELETING) {
            catalog.remove(board);
            spare(board).ifPresent(spare -> spare.records().purgeShards());
            live.records().purge();
            stored.finishDeleting(board);
            return Optional.empty();
        }
        if (found.state() == StoredBoard.State.CREATING) {
            // Records are made only now. Making a missing one later would hide a loss.
            live.records().create();
            stored.markReady(board);
        }
        Optional<Board> catalogued =
                cache.find(board.name()).filter(known -> known.incarnation() == board.incarnation());
        if (catalogued.isPresent() && catalogued.get().version() > board.version()) {
            // Either the board has just been changed again, or MySQL has lost that change.
            stored.restoreVersion(catalogued.get());
            throw new Refusal(Refusal.Reason.STALE);
        }
        if (!found.published() || catalogued.filter(board::equals).isEmpty()) {
            // Shards that a rebuild has replaced must refuse readers before their successors take a score.
            spare(board).ifPresent(spare -> spare.records().announceVersion());
            // The catalogue goes next, so that a caller whom a shard refuses finds the new version there.
            catalog.put(board, deletions);
            live.records().announceVersion();
            live.index().schedule(live.index().periods());
            stored.markPublished(board);
        }
        return Optional.of(board);
    }

    private Optional<LiveBoard> spare(Board board) {
        return tasks.find(board).flatMap(BoardTask::spare).map(store.of(board)::at);
    }
}
