package leaderboard.archive.copy;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import leaderboard.archive.retention.Retention;
import leaderboard.archive.sql.StandingTable;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.ShardRecords;
import leaderboard.shard.period.Period;
import leaderboard.shard.ranking.EntryStream;
import leaderboard.shard.ranking.Periods;
import leaderboard.shard.ranking.Ranking;
import leaderboard.shard.redis.Refusal;
import leaderboard.shard.redis.Strain;
import leaderboard.shard.seal.Sealer;
import leaderboard.shard.value.Misconfiguration;
import leaderboard.shard.value.Problem;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Takes one period from its seal to a verified copy in MySQL, and out of Redis. Every step can be repeated, and finds in the
 * stores how far the last try came, so a crash anywhere is mended by calling {@link #archive} again.
 */
@Component
public final class Archiver {
    private static final Logger LOG = LoggerFactory.getLogger(Archiver.class);

    private final Periods periods;
    private final Sealer sealer;
    private final ShardRecords records;
    private final Attempts attempts;
    private final StandingTable standings;
    private final Retention retention;
    private final Strain strain;
    private final Counter rowsCopied;
    private volatile boolean stopping;

    Archiver(
            Periods periods,
            Sealer sealer,
            ShardRecords records,
            Attempts attempts,
            StandingTable standings,
            Retention retention,
            Strain strain,
            MeterRegistry meters) {

        this.periods = periods;
        this.sealer = sealer;
        this.records = records;
        this.attempts = attempts;
        this.standings = standings;
        this.retention = retention;
        this.strain = strain;
        this.rowsCopied = meters.counter("leaderboard.archive.rows");
    }

    /** Returns false when another archiver has the period. Refused as stale when the board changes under it. */
    public boolean archive(Board board, Period period) {
        Sealer.Sealed sealed;
        try {
            sealed = sealer.seal(board, period);
        } catch (Refusal refusal) {
            refusal.expect(Refusal.Reason.GONE);
            records.drop(board, period, true);
            return true;
        }
        boolean kept =
                sealed.total() > 0 && board.definition().of(period.cadence()).isKept();
        boolean published = attempts.isPublished(board, period);
        if (!kept) {
            retention.dropUnpublished(board, period);
        } else if (!published && !copy(board, period, sealed)) {
            return false;
        }
        records.drop(board, period, published || sealed.total() > 0);
        return true;
    }

    /** Makes the copies under way give their periods up, so that another instance need not wait for the lease. */
    public void stop() {
        stopping = true;
    }

    private boolean copy(Board board, Period period, Sealer.Sealed sealed) {
        Optional<Attempts.Attempt> claimed = attempts.claim(board, period, sealed);
        if (claimed.isEmpty()) {
            return false;
        }
        Attempts.Attempt attempt = claimed.get();
        try (attempt;
                EntryStream entries =
                        periods.stream(board, period, Ranking.COMPETITION, true).rankingEveryone();
                Copy copy = new Copy(standings, strain, attempt.number())) {
            AtomicLong counted = new AtomicLong();
            LongConsumer progress = rows -> {
                rowsCopied.increment((double) (rows - counted.getAndSet(rows)));
                attempt.progress(rows);
                if (stopping) {
                    throw Problem.Code.UNAVAILABLE.because("The instance that was copying it stopped");
                }
            };
            copy.write(entries, progress);
            copy.verify(sealed.total(), progress);
            attempt.publish(copy.hasMetadata());
        } catch (RuntimeException e) {
            try {
                attempt.abandon(e instanceof Problem problem ? problem.detail() : Misconfiguration.rootCause(e));
            } catch (RuntimeException alsoFailed) {
                // The lease runs out instead.
                e.addSuppressed(alsoFailed);
            }
            throw e;
        }
        LOG.info("Archived {} of {}: {} players", period.name(), board, sealed.total());
        return true;
    }
}
