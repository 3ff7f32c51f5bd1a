package leaderboard.service.journal;

import java.time.Duration;
import leaderboard.archive.journal.Erasures;
import leaderboard.archive.journal.StoredJournal;
import leaderboard.core.board.Board;
import leaderboard.core.concurrent.Futures;
import leaderboard.core.journal.JournalPosition;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.service.board.BoardHandle;
import leaderboard.service.board.Boards;
import org.springframework.stereotype.Component;

/** Takes a player who has been erased from Redis out of the journal and the snapshots too. */
@Component
public final class JournalEraser {
    private static final Duration WAIT_FOR_LEASE = Duration.ofSeconds(5);

    private final JournalCopier copier;
    private final Erasures erasures;
    private final BoardLeases leases;
    private final Boards boards;
    private final StoredJournal stored;

    JournalEraser(JournalCopier copier, Erasures erasures, BoardLeases leases, Boards boards, StoredJournal stored) {
        this.stored = stored;
        this.copier = copier;
        this.erasures = erasures;
        this.leases = leases;
        this.boards = boards;
    }

    /** Whether the journal or the archive has a score of the player. */
    public boolean holds(BoardHandle handle, PlayerId player) {
        return handle.call(live -> {
            copier.copyUpToNow(live.board(), player);
            return stored.hasScored(live.board(), player);
        });
    }

    /**
     * While a long snapshot or rebuild has the board's lease, this returns early and the job finishes it afterwards.
     *
     * @param removeAgain takes the player out of Redis once more, for a score that slipped in and whose record will be blanked
     */
    public void erase(BoardHandle handle, PlayerId player, Runnable removeAgain) {
        JournalPosition position = copier.copyUpToNow(handle);
        Board board = boards.current(handle.started().name());
        int shard = board.placement().shardOf(player.routingHash());
        if (board.placement().generation() != position.generation()
                || position.numbers().get(shard) == JournalPosition.LOST) {
            throw Problem.Code.UNAVAILABLE.because("The board is being rebuilt");
        }
        removeAgain.run();
        erasures.add(board, player, position.numbers().get(shard));
        long deadline = System.nanoTime() + WAIT_FOR_LEASE.toNanos();
        while (!leases.finishLeftovers(board)
                && erasures.isPending(board, player)
                && System.nanoTime() - deadline < 0) {
            Futures.sleep(Duration.ofMillis(10));
        }
    }
}
