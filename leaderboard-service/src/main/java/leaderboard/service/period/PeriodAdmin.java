package leaderboard.service.period;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import leaderboard.archive.copy.ArchiveSchedule;
import leaderboard.core.concurrent.Futures;
import leaderboard.core.period.Period;
import leaderboard.core.period.PeriodKey;
import leaderboard.core.period.PeriodState;
import leaderboard.core.ranking.Summary;
import leaderboard.core.store.PeriodGone;
import leaderboard.core.store.PeriodSize;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.service.board.BoardHandle;
import leaderboard.service.board.Boards;
import leaderboard.service.board.StoreFailures;
import leaderboard.service.ranking.PeriodReader;
import org.springframework.stereotype.Component;

/** Closes, trims and measures a board's live periods. */
@Component
public final class PeriodAdmin {

    private final Boards boards;
    private final PeriodReader periods;
    private final ArchiveSchedule archiving;
    private final Clock clock;

    PeriodAdmin(Boards boards, PeriodReader periods, ArchiveSchedule archiving, Clock clock) {
        this.boards = boards;
        this.periods = periods;
        this.archiving = archiving;
        this.clock = clock;
    }

    /**
     * Seals a period now, and returns its state.
     *
     * @param force is needed while the period is still open
     */
    public PeriodState close(String board, String name, boolean force) {
        return boards.call(board, live -> {
            Period period = live.board().period(name, Times.now(clock));
            if (period.isRolling()) {
                throw Problem.Code.BOARD_CONFLICT.because(period.name() + " is a rolling window, which never closes");
            }
            if (!period.name().equals(name)) {
                throw Problem.invalid("period must be a full name, such as " + period.name()
                        + ", so that a late or repeated call cannot close another");
            }
            PeriodState state = periods.state(live, period);
            if (state == PeriodState.OPEN && !force) {
                throw Problem.Code.BOARD_CONFLICT.because(
                        name + " is still open; add ?force=true to close it for good");
            }
            if (state != PeriodState.ARCHIVED) {
                StoreFailures.afterPartialChange(() -> seal(boards.handle(live.board()), period));
                archiving.wake();
            }
            return state == PeriodState.ARCHIVED ? state : PeriodState.SEALED;
        });
    }

    /** A period that has left Redis meanwhile was sealed by someone else. */
    private void seal(BoardHandle board, Period period) {
        var _ = PeriodGone.unlessGone(() -> board.call(live -> live.sealer().seal(period, Times.now(clock))));
    }

    /** Waits for any trim that is under way, and then leaves exactly {@code maxRanked} ranked in a quiet period. */
    public List<Summary> trim(String name) {
        BoardHandle board = boards.handle(boards.current(name));
        while (true) {
            Optional<List<Summary>> trimmed = board.call(live -> live.trimmer().trimIfFree(_ -> true, true));
            if (trimmed.isPresent()) {
                return trimmed.get();
            }
            Futures.sleep(Duration.ofMillis(100));
        }
    }

    /** Up to {@code limit} live periods that hold entries, newest first; none if the board is lost and that may be so. */
    public List<PeriodSize> sizes(String board, PeriodKey after, int limit, boolean mayBeLost) {
        try {
            return boards.call(
                    board,
                    live -> live.periods()
                            .sizes(period -> PeriodKey.of(period).compareTo(after) > 0)
                            .limit(limit)
                            .toList());
        } catch (Problem problem) {
            if (!mayBeLost || problem.code() != Problem.Code.DATA_LOST) {
                throw problem;
            }
            return List.of();
        }
    }
}
