package leaderboard.service.group;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import leaderboard.archive.journal.Instances;
import leaderboard.archive.league.Tiers;
import leaderboard.core.board.League;
import leaderboard.core.job.JobFailureBackoff;
import leaderboard.core.order.Entry;
import leaderboard.core.order.Layout;
import leaderboard.core.period.Period;
import leaderboard.core.period.PeriodState;
import leaderboard.core.ranking.Standings;
import leaderboard.core.value.PlayerId;
import leaderboard.service.board.BoardHandle;
import leaderboard.service.board.Boards;
import leaderboard.service.ranking.PeriodReader;
import leaderboard.shard.LiveBoard;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/**
 * Seats a league's new entries in divisions of their players' tiers. Submissions only mark an entry as waiting, because tiers are
 * in MySQL, and are not known until the period before has been archived.
 */
@Component
public final class Seating {
    private static final int PLAYERS_PER_STEP = 500;

    private final Boards boards;
    private final PeriodReader periods;
    private final Tiers tiers;
    private final Instances instances;
    private final JobFailureBackoff backoff;
    private final Counter seated;
    private final Semaphore readers = new Semaphore(2);

    Seating(
            Boards boards,
            PeriodReader periods,
            Tiers tiers,
            Instances instances,
            JobFailureBackoff backoff,
            MeterRegistry meters) {
        this.boards = boards;
        this.periods = periods;
        this.tiers = tiers;
        this.instances = instances;
        this.backoff = backoff;
        seated = meters.counter("leaderboard.league.seated");
    }

    public void sweep() {
        for (String name : tiers.boardsWithLeagues()) {
            backoff.attempt("seat", name, () -> {
                BoardHandle board = boards.handle(boards.current(name));
                tiers.applyResults(board.started());
                board.call(live -> live.index().periods()).forEach(period -> seatAll(board, period));
            });
        }
    }

    /** Returns false if the period's entries must wait for an earlier period. */
    public boolean seatAll(BoardHandle board, Period period) {
        while (true) {
            Step step = board.call(live -> seatSome(live, period));
            switch (step) {
                case MORE -> {}
                case NEEDS_RESULTS -> tiers.applyResults(board.started());
                case FINISHED, NEEDS_ARCHIVE -> {
                    return step == Step.FINISHED;
                }
            }
        }
    }

    /** One step for a reader who has found an entry waiting, so that a new player need not wait for the job. It may do nothing. */
    void hurry(LiveBoard live, Period period) {
        if (instances.isInTouch() && !live.board().condition().paused() && readers.tryAcquire()) {
            try {
                var _ = seatSome(live, period);
            } catch (DataAccessException mysqlIsDown) {
                // The reader is told that the seat is pending.
            } finally {
                readers.release();
            }
        }
    }

    private enum Step {
        FINISHED,
        MORE,
        NEEDS_ARCHIVE,
        NEEDS_RESULTS
    }

    private Step seatSome(LiveBoard live, Period period) {
        League league = live.board().league(period);
        if (league == null) {
            return Step.FINISHED;
        }
        List<PlayerId> waiting = periods
                .readIfThere(
                        live,
                        period,
                        standings -> standings
                                .within(League.WAITING)
                                .around(Layout.START, 0, PLAYERS_PER_STEP)
                                .rows())
                .orElse(List.of())
                .stream()
                .sorted(Comparator.comparingLong(Entry::tieTime))
                .map(Entry::player)
                .toList();
        if (waiting.isEmpty()) {
            return Step.FINISHED;
        }
        // Redis is asked first, because periods move from there to MySQL.
        if (live.index().periods().stream()
                .anyMatch(other -> other.cadence() == period.cadence()
                        && other.start() < period.start()
                        && isUnarchived(live, other))) {
            return Step.NEEDS_ARCHIVE;
        }
        if (!tiers.areCurrent(live.board())) {
            return Step.NEEDS_RESULTS;
        }
        Map<PlayerId, String> known = tiers.of(live.board(), period.cadence(), waiting);
        live.memberships().seat(period, league.size(), waiting, player -> league.tierOrLowest(known.get(player)));
        seated.increment(waiting.size());
        return waiting.size() < PLAYERS_PER_STEP ? Step.FINISHED : Step.MORE;
    }

    private boolean isUnarchived(LiveBoard live, Period period) {
        return periods.readIfThere(live, period, Standings::summary)
                .filter(summary -> summary.state() != PeriodState.ARCHIVED && summary.total() > 0)
                .isPresent();
    }
}
