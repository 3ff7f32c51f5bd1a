package leaderboard.shard.trim;

import io.micrometer.core.instrument.Counter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Predicate;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.ranking.Summary;
import leaderboard.core.store.PeriodGone;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.Problem;
import leaderboard.shard.catalog.Catalog;
import leaderboard.shard.catalog.PeriodIndex;
import leaderboard.shard.read.LiveStandings;
import leaderboard.shard.redis.Redis;

/**
 * Trims one board. The scripts keep each shard right whoever runs them and in whatever order, so the lease only stops two
 * instances from undoing each other's work.
 *
 * @param removed counts the entries that are unranked or dropped
 */
public record Trimmer(Redis redis, Board board, Function<Period, LiveStandings> standings, Counter removed) {
    private static final Duration LEASE = Duration.ofSeconds(10);

    /**
     * Returns the periods that there was something to do in, or nothing when someone else is trimming the board.
     *
     * @param exactly leaves exactly {@code maxRanked} ranked in a quiet period, where the job refills only below 90%
     */
    public Optional<List<Summary>> trimIfFree(Predicate<Period> filter, boolean exactly) {
        String holder = UUID.randomUUID().toString();
        if (!LeaseScript.run(redis, board, holder, LEASE)) {
            return Optional.empty();
        }
        try {
            Runnable renewal = renewal(holder);
            List<Summary> summaries = new ArrayList<>();
            for (Period period : new PeriodIndex(redis, board)
                    .periods().stream().filter(filter).toList()) {
                trim(new PeriodTrim(redis, standings.apply(period), board, period, renewal, removed), exactly)
                        .ifPresent(summaries::add);
            }
            if (!board.definition().trims()) {
                new Catalog(redis).stopTrimming(board);
            }
            return Optional.of(summaries);
        } finally {
            LeaseScript.run(redis, board, holder, Duration.ZERO);
        }
    }

    /** A period that is being sealed or has left needs no trim. */
    private static Optional<Summary> trim(PeriodTrim trim, boolean exactly) {
        try {
            return trim.run(exactly);
        } catch (PeriodGone gone) {
            return Optional.empty();
        } catch (Refusal refusal) {
            refusal.expect(Refusal.Reason.UNSEALED);
            return Optional.empty();
        }
    }

    /** To be run before each step: renews the lease now and then, and stops a holder that has lost it. */
    private Runnable renewal(String holder) {
        AtomicLong renewed = new AtomicLong(System.nanoTime());
        return () -> {
            if (System.nanoTime() - renewed.get() > LEASE.toNanos() / 5) {
                if (!LeaseScript.run(redis, board, holder, LEASE)) {
                    throw Problem.Code.UNAVAILABLE.because("Another instance has taken this trim over; try again");
                }
                renewed.set(System.nanoTime());
            }
        };
    }
}
