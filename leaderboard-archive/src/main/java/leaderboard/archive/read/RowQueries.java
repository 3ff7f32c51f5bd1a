package leaderboard.archive.read;

import java.util.List;
import leaderboard.archive.sql.GroupTable;
import leaderboard.archive.sql.StandingRow;
import leaderboard.archive.sql.StandingTable;

/** The queries behind {@link Rows}, for a whole copy of a period or for one of its groups. Positions count from 1. */
record RowQueries(StandingTable standings, GroupTable groups, long attempt, int group) {
    static final int EVERYONE = 0;

    RowQueries within(int id) {
        return new RowQueries(standings, groups, attempt, id);
    }

    List<StandingRow> ranges(List<StandingTable.Range> ranges) {
        return group == EVERYONE ? standings.ranges(attempt, ranges) : groups.ranges(attempt, group, ranges);
    }

    List<StandingRow> atPositions(List<Long> positions) {
        return group == EVERYONE
                ? standings.atPositions(attempt, positions)
                : ranges(positions.stream()
                        .map(at -> new StandingTable.Range(at, at))
                        .toList());
    }

    List<StandingRow> ofPlayers(List<String> players) {
        return group == EVERYONE ? standings.ofPlayers(attempt, players) : groups.ofPlayers(attempt, group, players);
    }
}
