package leaderboard.archive.read;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import leaderboard.archive.sql.GroupTable;
import leaderboard.archive.sql.PeriodRow;
import leaderboard.archive.sql.PeriodTable;
import leaderboard.archive.sql.StandingTable;
import leaderboard.core.board.Board;
import leaderboard.core.board.League;
import leaderboard.core.concurrent.SharedFetches;
import leaderboard.core.period.Period;
import leaderboard.core.period.PeriodKey;
import leaderboard.core.period.PeriodState;
import leaderboard.core.ranking.Standings;
import leaderboard.core.ranking.Summary;
import leaderboard.core.store.CopyProgress;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Times;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Finds archived periods, and owns the cache of their rows. Rows are cached under the board's count of erasures, which
 * every read gets from Redis first, so no instance serves what another has erased. The count starts again after a
 * loss, so the board's version is part of the key too.
 */
@Component
public final class ArchivedPeriods {
    /** This exceeds the limit on seasons, so every season is returned. For other cadences any one period will do. */
    private static final int PERIODS_PER_CADENCE = 1001;

    private static final int CACHED_PERIODS = 10_000;
    private static final long CACHED_BYTES =
            Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 8);

    private final PeriodTable periods;
    private final StandingTable standings;
    private final GroupTable groupTable;
    private final ArchivedGroups groups;
    private final Clock clock;
    private final Cache<Key, Optional<Published>> found = Caffeine.newBuilder()
            .maximumSize(CACHED_PERIODS)
            .expireAfterWrite(Duration.ofMinutes(10))
            .build();
    private final Cache<Rows.Key, List<Row>> rows = Caffeine.newBuilder()
            .maximumWeight(CACHED_BYTES)
            .weigher((Rows.Key key, List<Row> value) ->
                    300 + value.stream().mapToInt(Row::weight).sum())
            .executor(Runnable::run)
            .build();

    private final SharedFetches<Rows.Key, Rows.Key, Map<Rows.Key, List<Row>>> queries = new SharedFetches<>();

    private record Key(long incarnation, long version, String period) {}

    private record Published(
            long attempt,
            long sealedAt,
            Summary summary,
            boolean hasMetadata,
            @Nullable League league) {}

    ArchivedPeriods(PeriodTable periods, StandingTable standings, GroupTable groupTable, Clock clock) {
        this.periods = periods;
        this.standings = standings;
        this.groupTable = groupTable;
        this.groups = new ArchivedGroups(groupTable);
        this.clock = clock;
    }

    /** The standings of a period that has left Redis; empty when it was never archived or is no longer kept. */
    public Optional<Standings> find(Board board, Period period, long erasures) {
        return kept(board, period, cached(board, period)).map(row -> standings(board, row, erasures));
    }

    /** The same when Redis cannot say whether the period has left or what was erased, so that no cache may be used. */
    public Optional<Standings> findAfresh(Board board, Period period) {
        long unusedCount = -1 - ThreadLocalRandom.current().nextLong(Long.MAX_VALUE);
        return kept(board, period, load(board, period)).map(row -> standings(board, row, unusedCount));
    }

    /** The standings of a period in which nobody scored. */
    public Standings empty(Board board, Period period) {
        return standings(
                board,
                new Published(
                        0,
                        0,
                        new Summary(period, PeriodState.SEALED, 0, 0, board.rewards(period), false),
                        false,
                        board.league(period)),
                0);
    }

    /** Whether a period that has left Redis is still in the archive. */
    public boolean isKept(Board board, Period period) {
        return kept(board, period, cached(board, period)).isPresent();
    }

    /** The periods that are still kept, newest first. */
    public List<Summary> newestFirst(Board board, PeriodKey after, int limit) {
        return periods.newestFirst(board.incarnation(), after, Times.now(clock), limit).stream()
                .flatMap(
                        row -> Stream.ofNullable(board.storedPeriod(row.name())).map(row::summary))
                .toList();
    }

    /** The kept periods in which the player has an entry, newest first. */
    public List<Period> withPlayer(Board board, PlayerId player, PeriodKey after, int limit) {
        return board.storedPeriods(
                standings.periodsOf(board.incarnation(), player.toString(), after, Times.now(clock), limit));
    }

    /** Periods that are archived or being copied: every season, and some of each other cadence that has any. */
    public Stream<Period> ofEachCadence(Board board) {
        return board.cadenceLabels().stream()
                .flatMap(cadence -> periods.ofBoard(board.incarnation(), cadence + "%", PERIODS_PER_CADENCE).stream())
                .flatMap(row -> Stream.ofNullable(board.storedPeriod(row.name())));
    }

    /** The periods whose copy has begun and is not published. */
    public List<Period> beingCopied(Board board) {
        return board.storedPeriods(periods.unpublished(board.incarnation()));
    }

    public CopyProgress progress(Board board, Period period) {
        return periods.find(board.incarnation(), period.name())
                .map(row -> new CopyProgress(row.copied(), row.lastError()))
                .orElse(CopyProgress.NOT_BEGUN);
    }

    private Optional<Published> cached(Board board, Period period) {
        // The bulk load holds no lock, so callers do not queue behind a MySQL that is down.
        Key key = new Key(board.incarnation(), board.version(), period.name());
        return found.getAll(List.of(key), _ -> Map.of(key, load(board, period))).getOrDefault(key, Optional.empty());
    }

    private Optional<Published> load(Board board, Period period) {
        return periods.find(board.incarnation(), period.name())
                .filter(PeriodRow::isPublished)
                .map(row -> new Published(
                        Objects.requireNonNull(row.attempt()),
                        row.sealedAt(),
                        row.summary(period),
                        row.hasMetadata(),
                        row.frozenLeague()));
    }

    private Optional<Published> kept(Board board, Period period, Optional<Published> published) {
        return published.filter(row -> board.definition().of(period.cadence()).expiry(row.sealedAt) > Times.now(clock));
    }

    private Standings standings(Board board, Published row, long erasures) {
        return new ArchivedStandings(
                new Rows(
                        new RowQueries(standings, groupTable, row.attempt, RowQueries.EVERYONE),
                        rows,
                        queries,
                        board.version(),
                        erasures,
                        board.layout(),
                        row.summary),
                groups,
                row.league,
                row.hasMetadata);
    }
}
