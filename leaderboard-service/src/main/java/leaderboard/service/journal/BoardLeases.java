package leaderboard.service.journal;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import leaderboard.archive.journal.BoardTasks;
import leaderboard.archive.journal.Erasures;
import leaderboard.archive.journal.Lease;
import leaderboard.core.board.Board;
import leaderboard.core.concurrent.Futures;
import leaderboard.service.board.Boards;
import org.springframework.stereotype.Component;

/** Runs work under a board's lease, which keeps its snapshots, rebuilds and corrections from overlapping. */
@Component
public final class BoardLeases {
    static final Duration POLL = Duration.ofMillis(50);

    private final Boards boards;
    private final BoardTasks tasks;
    private final Rebuilder rebuilder;
    private final Erasures erasures;

    BoardLeases(Boards boards, BoardTasks tasks, Rebuilder rebuilder, Erasures erasures) {
        this.boards = boards;
        this.tasks = tasks;
        this.rebuilder = rebuilder;
        this.erasures = erasures;
    }

    /** Empty while someone else has the lease. It first finishes what earlier holders have left. */
    public <T> Optional<T> ifFree(Board board, Function<Lease, T> work) {
        return tasks.claim(board).map(claimed -> {
            try (Lease lease = claimed) {
                rebuilder.purgeSpare(lease);
                erasures.carryOut(lease);
                return work.apply(lease);
            }
        });
    }

    public <T> T await(String board, Function<Lease, T> work) {
        while (true) {
            Optional<T> result = ifFree(boards.current(board), work);
            if (result.isPresent()) {
                return result.get();
            }
            Futures.sleep(POLL);
        }
    }

    /** Does what holders of the lease have left, and returns false if one has it now. */
    boolean finishLeftovers(Board board) {
        return ifFree(board, _ -> true).isPresent();
    }
}
