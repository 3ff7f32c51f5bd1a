package leaderboard.service.ranking;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import leaderboard.archive.read.ArchivedPeriods;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.period.PeriodKey;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.shard.LiveBoard;
import org.springframework.stereotype.Component;

/** Which archived periods a player is in. Answers, empty ones too, are cached until the board's archive changes. */
@Component
final class Histories {
    private static final int CACHED_PERIODS = 50_000;
    private static final int WEIGHT_OF_KEY = 3;

    private final ArchivedPeriods archive;
    private final Cache<Key, List<Period>> cache = Caffeine.newBuilder()
            .maximumWeight(CACHED_PERIODS)
            .weigher((Key key, List<Period> periods) -> WEIGHT_OF_KEY + periods.size())
            .expireAfterWrite(Duration.ofMinutes(10))
            .build();

    Histories(ArchivedPeriods archive) {
        this.archive = archive;
    }

    private record Key(
            long incarnation, long version, long archiveChanges, PlayerId player, PeriodKey after, int limit) {}

    /** Up to {@code limit} periods, newest first. */
    List<Period> of(LiveBoard live, PlayerId player, PeriodKey after, int limit) {
        Board board = live.board();
        Key key;
        try {
            key = new Key(board.incarnation(), board.version(), live.records().archiveChanges(), player, after, limit);
        } catch (Problem problem) {
            problem.expect(Problem.Code.DATA_LOST);
            return archive.withPlayer(board, player, after, limit);
        }
        List<Period> periods = cache.getIfPresent(key);
        // Load the page again if one of its periods has expired. Without that period it would look like the last page.
        if (periods == null || !periods.stream().allMatch(period -> archive.isKept(board, period))) {
            periods = archive.withPlayer(board, player, after, limit);
            cache.put(key, periods);
        }
        return periods;
    }
}
