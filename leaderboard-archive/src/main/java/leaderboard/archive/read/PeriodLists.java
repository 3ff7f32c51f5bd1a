package leaderboard.archive.read;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import leaderboard.archive.sql.PeriodKey;
import leaderboard.archive.sql.PeriodRow;
import leaderboard.archive.sql.PeriodTable;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.PeriodIndex;
import leaderboard.shard.period.Period;
import leaderboard.shard.period.PeriodState;
import leaderboard.shard.ranking.Periods;
import leaderboard.shard.ranking.Standings;
import leaderboard.shard.ranking.Summary;
import leaderboard.shard.value.Times;
import org.springframework.stereotype.Component;

/** A board's periods in both stores, newest first. */
@Component
public final class PeriodLists {
    private final PeriodIndex index;
    private final Periods periods;
    private final PeriodTable table;
    private final Clock clock;

    /** A period and, once the copy of a sealed one has begun, how that is going. */
    public record Listed(Summary summary, Optional<PeriodRow> copy) {}

    PeriodLists(PeriodIndex index, Periods periods, PeriodTable table, Clock clock) {
        this.index = index;
        this.periods = periods;
        this.table = table;
        this.clock = clock;
    }

    /** Up to {@code limit} periods that have entries. */
    public List<Listed> withEntries(Board board, PeriodKey after, int limit) {
        // Checks the board's version, and that its shards are there.
        summary(board, Period.ALLTIME);
        // Redis is asked first, because periods move from there to MySQL.
        Map<PeriodKey, Supplier<Optional<Summary>>> candidates = new TreeMap<>();
        index.periods(board).stream()
                .filter(period -> PeriodKey.of(period).compareTo(after) > 0)
                .forEach(period -> candidates.put(PeriodKey.of(period), () -> summary(board, period)));
        for (PeriodRow row : table.newestFirst(board.incarnation(), after, Times.now(clock), limit)) {
            candidates.putIfAbsent(
                    new PeriodKey(row.starts(), row.name()),
                    () -> Optional.ofNullable(board.storedPeriod(row.name())).map(row::summary));
        }
        return candidates.values().stream()
                .flatMap(candidate -> candidate.get().stream())
                .filter(summary -> summary.total() > 0)
                .limit(limit)
                .map(summary -> new Listed(
                        summary,
                        summary.state() == PeriodState.SEALED
                                ? table.find(
                                        board.incarnation(), summary.period().name())
                                : Optional.empty()))
                .toList();
    }

    private Optional<Summary> summary(Board board, Period period) {
        return periods.readIfThere(board, period, Standings::summary);
    }
}
