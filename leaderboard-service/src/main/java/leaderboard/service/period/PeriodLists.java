package leaderboard.service.period;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import leaderboard.archive.read.ArchivedPeriods;
import leaderboard.core.period.Period;
import leaderboard.core.period.PeriodKey;
import leaderboard.core.period.PeriodState;
import leaderboard.core.ranking.Standings;
import leaderboard.core.ranking.Summary;
import leaderboard.core.store.CopyProgress;
import leaderboard.service.board.Boards;
import leaderboard.service.ranking.PeriodReader;
import leaderboard.shard.LiveBoard;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Lists a board's periods from both stores, newest first. */
@Component
public final class PeriodLists {

    private final Boards boards;
    private final PeriodReader periods;
    private final ArchivedPeriods archive;

    PeriodLists(Boards boards, PeriodReader periods, ArchivedPeriods archive) {
        this.boards = boards;
        this.periods = periods;
        this.archive = archive;
    }

    /** A period and, while it is sealed, how its copy is going. */
    public record Listed(Summary summary, @Nullable CopyProgress copy) {}

    /** Up to {@code limit} periods that have entries. */
    public List<Listed> withEntries(String board, PeriodKey after, int limit) {
        return boards.call(board, live -> withEntries(live, after, limit));
    }

    private List<Listed> withEntries(LiveBoard live, PeriodKey after, int limit) {
        // This checks the board's version, and that its shards are there.
        summary(live, Period.ALLTIME);
        // Redis is asked first, because periods move from there to MySQL.
        Map<PeriodKey, Supplier<Optional<Summary>>> candidates = new TreeMap<>();
        live.index().periods().stream()
                .filter(period -> PeriodKey.of(period).compareTo(after) > 0)
                .forEach(period -> candidates.put(PeriodKey.of(period), () -> summary(live, period)));
        for (Summary archived : archive.newestFirst(live.board(), after, limit)) {
            candidates.putIfAbsent(PeriodKey.of(archived.period()), () -> Optional.of(archived));
        }
        return candidates.values().stream()
                .flatMap(candidate -> candidate.get().stream())
                .filter(summary -> summary.total() > 0)
                .limit(limit)
                .map(summary -> new Listed(
                        summary,
                        summary.state() == PeriodState.SEALED
                                ? archive.progress(live.board(), summary.period())
                                : null))
                .toList();
    }

    private Optional<Summary> summary(LiveBoard live, Period period) {
        return periods.readIfThere(live, period, Standings::summary);
    }
}
