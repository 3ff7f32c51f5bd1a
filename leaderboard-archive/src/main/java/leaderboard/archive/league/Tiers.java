package leaderboard.archive.league;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import leaderboard.archive.sql.TierTable;
import leaderboard.core.board.Board;
import leaderboard.core.period.Cadence;
import leaderboard.core.value.PlayerId;
import org.springframework.stereotype.Component;

/** Each player's tier. A period's results set tiers outright and never over later ones, so applying them twice does no harm. */
@Component
public final class Tiers {
    private static final int POSITIONS_PER_STEP = 5000;

    private final TierTable table;

    Tiers(TierTable table) {
        this.table = table;
    }

    public List<String> boardsWithLeagues() {
        return table.boardsWithLeagues();
    }

    /** Whether every archived period, as last amended, has set its players' tiers. */
    public boolean areCurrent(Board board) {
        return table.unapplied(board.incarnation()).isEmpty();
    }

    public void applyResults(Board board) {
        for (TierTable.Results results : table.unapplied(board.incarnation())) {
            for (long first = 1; first <= results.total(); first += POSITIONS_PER_STEP) {
                table.apply(results, first, first + POSITIONS_PER_STEP - 1);
            }
            if (results.revision() > 1) {
                table.undoEarlierRevisions(results);
            }
            table.markApplied(results);
        }
    }

    /** For those of the players, at least one, who have played in the league. */
    public Map<PlayerId, String> of(Board board, Cadence cadence, List<PlayerId> players) {
        return table
                .ofPlayers(
                        board.incarnation(),
                        cadence.label(),
                        players.stream().map(PlayerId::toString).toList())
                .stream()
                .collect(Collectors.toMap(row -> PlayerId.ofStored(row.player()), TierTable.Tier::tier));
    }
}
