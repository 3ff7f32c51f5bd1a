package leaderboard.archive.copy;

import leaderboard.archive.sql.GroupTable;
import leaderboard.archive.sql.StandingTable;
import leaderboard.core.board.League;
import leaderboard.core.concurrent.BackgroundThrottle;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Begins copies of periods. */
@Component
record Copies(StandingTable standings, GroupTable groups, BackgroundThrottle throttle) {
    Copy begin(long attempt, @Nullable League league) {
        return new Copy(standings, throttle, attempt, new GroupCopy(groups, attempt, league));
    }
}
