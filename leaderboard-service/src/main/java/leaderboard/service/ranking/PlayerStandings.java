package leaderboard.service.ranking;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import leaderboard.core.concurrent.Futures;
import leaderboard.core.period.Period;
import leaderboard.core.period.PeriodKey;
import leaderboard.core.ranking.PlayerQuery;
import leaderboard.core.value.Chunks;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Times;
import leaderboard.shard.LiveBoard;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** One player across a board's periods. Periods in which they have no entry are left out. */
@Component
public final class PlayerStandings {

    private static final int PERIODS_AT_ONCE = 8;

    private final ViewerReads reads;
    private final PeriodReader periods;
    private final Histories histories;
    private final DocumentReader documents;
    private final Clock clock;

    PlayerStandings(
            ViewerReads reads, PeriodReader periods, Histories histories, DocumentReader documents, Clock clock) {
        this.documents = documents;
        this.reads = reads;
        this.periods = periods;
        this.histories = histories;
        this.clock = clock;
    }

    public List<Found<PlayerQuery.Standing>> current(
            String board, @Nullable PlayerId viewer, PlayerQuery query, Include include) {
        return reads.call(board, viewer, live -> {
            return find(live, live.board().periodsAt(Times.now(clock)), query, include);
        });
    }

    /** Up to {@code limit} archived periods, newest first. */
    public List<Found<PlayerQuery.Standing>> history(
            String board, @Nullable PlayerId viewer, PlayerQuery query, Include include, PeriodKey after, int limit) {
        return reads.call(
                board, viewer, live -> find(live, histories.of(live, query.player(), after, limit), query, include));
    }

    private List<Found<PlayerQuery.Standing>> find(
            LiveBoard live, List<Period> wanted, PlayerQuery query, Include include) {
        if (wanted.isEmpty()) {
            // With no period to read, nothing else would check that the board is current.
            live.records().requireCurrent();
        }
        // Reads that are made together share their trips to Redis.
        return Chunks.of(wanted, PERIODS_AT_ONCE).stream()
                .flatMap(some -> Futures.inParallel(
                        some,
                        period -> periods.readIfThere(live, period, standings -> {
                            PlayerQuery.Standing standing = query.run(standings);
                            return new Found<>(
                                    standing,
                                    documents.read(
                                            live,
                                            standings,
                                            include,
                                            standing.summary(),
                                            List.of(standing.entry()),
                                            query.ranking()));
                        }))
                        .stream())
                .flatMap(Optional::stream)
                .toList();
    }
}
