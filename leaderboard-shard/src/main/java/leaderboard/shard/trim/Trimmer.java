package leaderboard.shard.trim;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.catalog.PeriodIndex;
import leaderboard.shard.live.LiveStore;
import leaderboard.shard.period.Period;
import leaderboard.shard.ranking.Summary;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.CatalogKeys;
import leaderboard.shard.redis.Commands;
import leaderboard.shard.redis.Patience;
import leaderboard.shard.redis.Refusal;
import leaderboard.shard.redis.Scans;
import leaderboard.shard.redis.Script;
import leaderboard.shard.value.Problem;
import org.springframework.stereotype.Component;

/**
 * Trims boards. The scripts keep each shard right whoever runs them and in whatever order; the lease only stops two
 * instances from undoing each other's work.
 */
@Component
public final class Trimmer {
    private static final Script LEASE = Script.load("lease");
    private static final Duration LEASE_LENGTH = Duration.ofSeconds(10);

    private final LiveStore live;
    private final Boards boards;
    private final PeriodIndex index;
    private final Counter removed;

    public Trimmer(LiveStore live, Boards boards, PeriodIndex index, MeterRegistry meters) {
        this.live = live;
        this.boards = boards;
        this.index = index;
        this.removed = meters.counter("leaderboard.trim.removed");
    }

    /** The boards that ask for trimming, or that still have a cut-off from when they did. */
    public List<String> boardsToTrim() {
        return Scans.names(live.redis(), CatalogKeys.TRIMMED);
    }

    /** Waits for any trim that is under way, then leaves exactly {@code maxRanked} ranked in a quiet period. */
    public List<Summary> trimNow(String board) {
        while (true) {
            Optional<List<Summary>> trimmed = trim(board, true);
            if (trimmed.isPresent()) {
                return trimmed.get();
            }
            Patience.sleep(Duration.ofMillis(100));
        }
    }

    /** The job's trim: it leaves a board that someone else is trimming, and refills only below 90%. */
    public void trimIfFree(String board) {
        trim(board, false);
    }

    private Optional<List<Summary>> trim(String name, boolean exactly) {
        String holder = UUID.randomUUID().toString();
        Board leased = boards.current(name);
        if (!lease(leased, holder, LEASE_LENGTH)) {
            return Optional.empty();
        }
        try {
            return Optional.of(boards.withSame(leased, board -> trim(board, exactly, renewal(leased, holder))));
        } finally {
            lease(leased, holder, Duration.ZERO);
        }
    }

    private List<Summary> trim(Board board, boolean exactly, Runnable renewal) {
        List<Summary> summaries = new ArrayList<>();
        for (Period period : index.periods(board)) {
            try {
                new PeriodTrim(live, board, period, renewal, removed)
                        .run(exactly)
                        .ifPresent(summaries::add);
            } catch (Refusal refusal) {
                if (refusal.reason() != Refusal.Reason.GONE && refusal.reason() != Refusal.Reason.UNSEALED) {
                    throw refusal;
                }
            }
        }
        if (!board.definition().trims()) {
            live.redis().run(Commands.write(board, "ZREM", CatalogKeys.TRIMMED, board.name()));
        }
        return summaries;
    }

    /** To be run before each step: renews the lease now and then, and stops a holder that has lost it. */
    private Runnable renewal(Board board, String holder) {
        AtomicLong renewed = new AtomicLong(System.nanoTime());
        return () -> {
            if (System.nanoTime() - renewed.get() > LEASE_LENGTH.toNanos() / 5) {
                if (!lease(board, holder, LEASE_LENGTH)) {
                    throw Problem.Code.UNAVAILABLE.because("Another instance has taken this trim over; try again");
                }
                renewed.set(System.nanoTime());
            }
        };
    }

    private boolean lease(Board board, String holder, Duration length) {
        Call call = LEASE.call(List.of(CatalogKeys.trimLease(board)), holder, length.toMillis());
        return live.redis().run(call).number(0) == 1;
    }
}
