package leaderboard.archive.read;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import leaderboard.archive.sql.PeriodKey;
import leaderboard.archive.sql.StandingTable;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.ShardRecords;
import leaderboard.shard.period.Period;
import leaderboard.shard.ranking.Archive;
import leaderboard.shard.value.PlayerId;
import leaderboard.shard.value.Problem;
import leaderboard.shard.value.Times;
import org.springframework.stereotype.Component;

/** Which archived periods a player is in. Answers, empty ones too, are cached until another period is archived. */
@Component
public final class Histories {
    private static final int CACHED_PERIODS = 50_000;
    private static final int WEIGHT_OF_KEY = 3;

    private final StandingTable standings;
    private final ShardRecords records;
    private final Archive archive;
    private final Clock clock;
    private final Cache<Key, List<Period>> cache = Caffeine.newBuilder()
            .maximumWeight(CACHED_PERIODS)
            .weigher((Key key, List<Period> periods) -> WEIGHT_OF_KEY + periods.size())
            .expireAfterWrite(Duration.ofMinutes(10))
            .build();

    private record Key(long incarnation, long version, long departures, PlayerId player, PeriodKey after, int limit) {}

    Histories(StandingTable standings, ShardRecords records, Archive archive, Clock clock) {
        this.standings = standings;
        this.records = records;
        this.archive = archive;
        this.clock = clock;
    }

    /** Up to {@code limit} periods, newest first.  */
    public List<Period> of(Board board, PlayerId player, PeriodKey after, int limit) {
        long departures;
        try {
            departures = records.departures(board);
        } catch (Problem problem) {
            problem.expect(Problem.Code.DATA_LOST);
            return load(board, player, after, limit);
        }
        Key key = new Key(board.incarnation(), board.version(), departures, player, after, limit);
        List<Period> periods = cache.getIfPresent(key);
        // A page that had lost an expired period would come up short, and seem to be the last.
        if (periods == null
                || periods.stream()
                        .anyMatch(period -> archive.find(board, period, true).isEmpty())) {
            periods = load(board, player, after, limit);
            cache.put(key, periods);
        }
        return periods;
    }

    private List<Period> load(Board board, PlayerId player, PeriodKey after, int limit) {
        return standings.periodsOf(board.incarnation(), player.toString(), after, Times.now(clock), limit).stream()
                .map(board::storedPeriod)
                .filter(Objects::nonNull)
                .toList();
    }
}
