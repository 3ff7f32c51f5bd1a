package leaderboard.archive.copy;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import leaderboard.archive.retention.Retention;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.ranking.EntryStream;
import leaderboard.core.store.SealedPeriod;
import leaderboard.core.value.Misconfiguration;
import leaderboard.core.value.Problem;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Takes one period from its seal to a verified copy in MySQL, and out of Redis. Every step can be repeated, and finds in the
 * stores how far the last try came, so a crash anywhere is mended by calling {@link #archive} again.
 */
@Component
final class Archiver {
    private static final Logger LOG = LoggerFactory.getLogger(Archiver.class);

    private final Attempts attempts;

    private final Retention retention;
    private final Copies copies;
    private final Counter rowsCopied;
    private volatile boolean stopping;

    Archiver(Attempts attempts, Retention retention, Copies copies, MeterRegistry meters) {

        this.attempts = attempts;

        this.retention = retention;
        this.copies = copies;
        this.rowsCopied = meters.counter("leaderboard.archive.rows");
    }

    /** Leaves the period where it is when another archiver has it. */
    void archive(SealedPeriod sealed) {
        Board board = sealed.board();
        Period period = sealed.period();
        boolean published = attempts.isPublished(board, period);
        boolean hasEntries = published || sealed.total() > 0 || hasHidden(sealed);
        if (!hasEntries || !board.definition().of(period.cadence()).isKept()) {
            retention.dropUnpublished(board, period);
        } else if (!published && !copy(sealed)) {
            return;
        }
        sealed.release(hasEntries);
    }

    private static boolean hasHidden(SealedPeriod sealed) {
        AtomicBoolean any = new AtomicBoolean();
        sealed.hidden(_ -> any.set(true));
        return any.get();
    }

    /** Makes the copies under way give their periods up, so that another instance need not wait for the lease. */
    void stop() {
        stopping = true;
    }

    private boolean copy(SealedPeriod sealed) {
        Optional<Attempts.Attempt> claimed = attempts.claim(sealed);
        if (claimed.isEmpty()) {
            return false;
        }
        Attempts.Attempt attempt = claimed.get();
        try (attempt;
                EntryStream entries = sealed.entries();
                Copy copy = copies.begin(attempt.number(), sealed.seal().league())) {
            AtomicLong counted = new AtomicLong();
            LongConsumer progress = rows -> {
                rowsCopied.increment((double) (rows - counted.getAndSet(rows)));
                attempt.progress(rows);
                if (stopping) {
                    throw Problem.Code.UNAVAILABLE.because("The instance that was copying it stopped");
                }
            };
            sealed.hidden(copy::hide);
            copy.write(entries::next, progress);
            copy.verify(sealed.total(), progress);
            attempt.publish(copy.hasMetadata(), copy.winners(sealed.seal().rewards()));
        } catch (RuntimeException e) {
            try {
                attempt.abandon(e instanceof Problem problem ? problem.detail() : Misconfiguration.rootCause(e));
            } catch (RuntimeException alsoFailed) {
                // The lease runs out instead.
                e.addSuppressed(alsoFailed);
            }
            throw e;
        }
        LOG.info("Archived {} of {}: {} players", sealed.period().name(), sealed.board(), sealed.total());
        return true;
    }
}
