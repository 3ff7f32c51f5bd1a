package leaderboard.archive.read;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import leaderboard.archive.sql.PeriodRow;
import leaderboard.archive.sql.PeriodTable;
import leaderboard.archive.sql.StandingTable;
import leaderboard.shard.board.Board;
import leaderboard.shard.period.Period;
import leaderboard.shard.ranking.Archive;
import leaderboard.shard.ranking.Standings;
import leaderboard.shard.ranking.Summary;
import leaderboard.shard.redis.SharedFetches;
import leaderboard.shard.value.Times;
import org.springframework.stereotype.Component;

/**
 * Finds archived periods, and owns the cache of their rows. Everything is cached under the board's version, which an
 * erasure raises and every read checks in Redis, so no instance serves what another has erased.
 */
@Component
final class ArchiveStore implements Archive {
    private static final int CACHED_PERIODS = 10_000;
    private static final long CACHED_BYTES =
            Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 8);

    private final PeriodTable periods;
    private final StandingTable standings;
    private final Clock clock;
    private final Cache<Key, Optional<Found>> found = Caffeine.newBuilder()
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

    private record Key(long incarnation, long version, String period, boolean gone) {}

    private record Found(long sealedAt, Standings standings) {}

    ArchiveStore(PeriodTable periods, StandingTable standings, Clock clock) {
        this.periods = periods;
        this.standings = standings;
        this.clock = clock;
    }

    @Override
    public Optional<Standings> find(Board board, Period period, boolean gone) {
        // The bulk load holds no lock, so callers do not queue behind a MySQL that is down.
        Key key = new Key(board.incarnation(), board.version(), period.name(), gone);
        return found.getAll(List.of(key), _ -> Map.of(key, load(board, period)))
                .getOrDefault(key, Optional.empty())
                .filter(one -> board.definition().of(period.cadence()).expiry(one.sealedAt()) > Times.now(clock))
                .map(Found::standings);
    }

    private Optional<Found> load(Board board, Period period) {
        return periods.find(board.incarnation(), period.name())
                .filter(PeriodRow::isPublished)
                .map(row -> {
                    Summary summary = row.summary(period);
                    long attempt = Objects.requireNonNull(row.attempt());
                    Rows source = new Rows(standings, rows, queries, attempt, board.version(), board.layout(), summary);
                    return new Found(row.sealedAt(), new ArchivedStandings(source, row.hasMetadata()));
                });
    }
}
