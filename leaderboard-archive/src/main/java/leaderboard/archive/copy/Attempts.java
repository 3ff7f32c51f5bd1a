package leaderboard.archive.copy;

import java.math.BigDecimal;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import leaderboard.archive.sql.BoardTable;
import leaderboard.archive.sql.EventTable;
import leaderboard.archive.sql.PeriodRow;
import leaderboard.archive.sql.PeriodTable;
import leaderboard.archive.sql.StandingTable;
import leaderboard.core.board.Board;
import leaderboard.core.board.League;
import leaderboard.core.job.JobSettings;
import leaderboard.core.period.Period;
import leaderboard.core.store.Event;
import leaderboard.core.store.SealedPeriod;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Hands a sealed period to one archiver at a time, under a lease and a fencing number. Each attempt writes under its own number and only the number in the
 * period's row can be published, so an archiver that wakes up after its lease can do no more than leave rows to delete.
 */
@Component
final class Attempts {
    private static final Logger LOG = LoggerFactory.getLogger(Attempts.class);

    private final BoardTable boards;
    private final PeriodTable periods;
    private final StandingTable standings;
    private final EventTable events;
    private final TransactionTemplate transaction;
    private final Duration lease;
    private final Clock clock;
    private final SecureRandom random = new SecureRandom();

    Attempts(
            BoardTable boards,
            PeriodTable periods,
            StandingTable standings,
            EventTable events,
            TransactionTemplate transaction,
            JobSettings settings,
            Clock clock) {
        this.boards = boards;
        this.periods = periods;
        this.standings = standings;
        this.events = events;
        this.transaction = transaction;
        this.lease = settings.lease();
        this.clock = clock;
    }

    boolean isPublished(Board board, Period period) {
        return periods.find(board.incarnation(), period.name())
                .filter(PeriodRow::isPublished)
                .isPresent();
    }

    /** Empty when someone else is copying the period, or has published it, or the board is being deleted. */
    Optional<Attempt> claim(SealedPeriod sealed) {
        Board board = sealed.board();
        Period period = sealed.period();
        long id = board.incarnation();
        long number = random.nextLong(Long.MAX_VALUE);
        Boolean claimed = transaction.execute(_ -> {
            if (boards.lock(id).isEmpty()) {
                return false;
            }
            periods.enter(
                    id,
                    period,
                    period.cadence().label(),
                    period.hasBounds() ? board.calendar().firstDay(period).toString() : null,
                    BigDecimal.valueOf(1, board.layout().decimals()),
                    sealed.seal().at(),
                    sealed.seal().rewards().toJson().toString());
            Long earlier = periods.lock(id, period.name()).orElseThrow().attempt();
            boolean free = periods.claim(id, period.name(), number, sealed.total(), Times.micros(lease));
            League league = sealed.seal().league();
            if (free && league != null) {
                periods.setLeague(id, period.name(), league.toJson().toString());
            }
            if (free && earlier != null) {
                standings.discard(earlier);
            }
            return free;
        });
        return Boolean.TRUE.equals(claimed) ? Optional.of(new Attempt(id, sealed, number)) : Optional.empty();
    }

    /** A claim on a period, renewed in the background until it is closed. */
    final class Attempt implements AutoCloseable {
        private final long board;
        private final Period period;
        private final SealedPeriod sealed;
        private final long number;
        private final CountDownLatch closed = new CountDownLatch(1);
        private volatile long copied;
        private volatile boolean lost;

        private Attempt(long board, SealedPeriod sealed, long number) {
            this.board = board;
            this.period = sealed.period();
            this.sealed = sealed;
            this.number = number;
            Thread.startVirtualThread(this::keepRenewing);
        }

        long number() {
            return number;
        }

        /** Throws when the period has been taken over. */
        void progress(long rows) {
            copied = rows;
            if (lost) {
                throw takenOver();
            }
        }

        /** Makes the copy and its event visible together. */
        void publish(boolean hasMetadata, String winners) {
            transaction.executeWithoutResult(_ -> {
                Board latest =
                        boards.lock(board).orElseThrow(Attempts::takenOver).toBoard();
                long expiry = latest.definition()
                        .of(period.cadence())
                        .expiry(sealed.seal().at());
                if (!periods.publish(
                        board,
                        period.name(),
                        number,
                        Times.now(clock),
                        expiry,
                        latest.mayHaveLost(period),
                        hasMetadata)) {
                    throw takenOver();
                }
                events.takeId();
                events.insert(
                        board, Event.PERIOD_ARCHIVED, period.name(), 1, sealed.total(), winners, Times.now(clock));
            });
        }

        /** Gives the period up and discards this attempt's rows, unless a commit that seemed to fail has published them. */
        void abandon(String error) {
            transaction.executeWithoutResult(_ -> {
                periods.fail(board, period.name(), number, error);
                if (periods.lock(board, period.name())
                        .filter(row -> Objects.equals(row.attempt(), number))
                        .isEmpty()) {
                    standings.discard(number);
                }
            });
        }

        private void keepRenewing() {
            try {
                while (!lost && !closed.await(Math.min(1000, lease.toMillis() / 3), TimeUnit.MILLISECONDS)) {
                    try {
                        lost = !periods.renew(board, period.name(), number, copied, Times.micros(lease));
                    } catch (DataAccessException e) {
                        LOG.debug("Could not renew the lease on {}", period.name(), e);
                    }
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }

        @Override
        public void close() {
            closed.countDown();
        }
    }

    private static Problem takenOver() {
        return Problem.Code.UNAVAILABLE.because("Another archiver has taken the period over, or the board is gone");
    }
}
