package leaderboard.service.player;

import java.time.Duration;
import java.util.List;
import leaderboard.archive.retention.Anonymiser;
import leaderboard.core.concurrent.Futures;
import leaderboard.core.store.PeriodGone;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.service.access.Audit;
import leaderboard.service.board.BoardHandle;
import leaderboard.service.board.Boards;
import leaderboard.service.board.StoreFailures;
import leaderboard.service.journal.JournalEraser;
import leaderboard.shard.LiveBoard;
import org.springframework.stereotype.Component;

/** Removes a player's id, profile and metadata from a board: from Redis, the archive, the journal, the audit and every cache. */
@Component
public final class Eraser {
    private static final Duration WAIT_FOR_ARCHIVE = Duration.ofSeconds(30);

    private final Boards boards;
    private final Anonymiser archive;
    private final JournalEraser journal;
    private final Audit audit;

    Eraser(Boards boards, Anonymiser archive, JournalEraser journal, Audit audit) {
        this.audit = audit;
        this.journal = journal;
        this.boards = boards;
        this.archive = archive;
    }

    /** Returns whether the board held anything of the player. */
    public boolean erase(String name, PlayerId player) {
        BoardHandle board = boards.handle(boards.current(name));
        // A failure here has changed nothing, and says so.
        boolean held = journal.holds(board, player) || board.call(live -> holds(live, player));
        StoreFailures.afterPartialChange(() -> {
            removeEntries(board, player);
            board.run(live -> live.moderation().eraseFromHeld(player, Anonymiser::alias));
            archive.anonymise(board.started(), player);
            board.run(live -> live.records().countErasure());
            // This is journaled, so a Redis that goes back to an earlier count of erasures is noticed.
            board.run(live -> live.profiles().erase(player));
            journal.erase(board, player, () -> {
                removeEntries(board, player);
                board.run(live -> {
                    live.profiles().erase(player);
                    live.bans().restate(player);
                });
            });
            audit.erase(player, name::equals, null);
        });
        return held;
    }

    private static boolean holds(LiveBoard live, PlayerId player) {
        return live.moderation().periodsOf(player).stream()
                        .anyMatch(period -> PeriodGone.unlessGone(() -> !live.standings(period)
                                        .entries(List.of(player))
                                        .byPlayer()
                                        .isEmpty())
                                .orElse(false))
                || !live.bans().hiddenOf(player).isEmpty()
                || !live.profiles().get(List.of(player)).isEmpty();
    }

    /** A sealed period cannot change in Redis, so this waits until it has reached MySQL, where its row can be erased. */
    private static void removeEntries(BoardHandle board, PlayerId player) {
        long deadline = System.nanoTime() + WAIT_FOR_ARCHIVE.toNanos();
        while (board.call(live -> live.moderation().erase(player))) {
            if (System.nanoTime() - deadline > 0) {
                throw Problem.Code.UNAVAILABLE.because("The player is in a period that is still being archived");
            }
            Futures.sleep(Duration.ofMillis(100));
        }
    }
}
