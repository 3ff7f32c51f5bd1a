package leaderboard.service.board;

import java.util.List;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.value.Problem;
import leaderboard.shard.LiveBoard;

/** What a change of a board's definition means for its rolling windows. */
final class WindowChanges {
    private WindowChanges() {}

    /** Returns the windows that the change removes, or throws what stands in its way. */
    static List<Period> check(LiveBoard live, Board next, boolean force) {
        for (Period added : onlyIn(next, live.board())) {
            // The journal may still have steps under that name, which a rebuild would put into the new window.
            if (live.periods().hasLeft(added)) {
                throw Problem.Code.BOARD_CONFLICT.because(
                        "cadences: " + added.name() + " was removed; give the new window another name");
            }
        }
        List<Period> removed = onlyIn(live.board(), next);
        if (!force && !removed.isEmpty()) {
            live.periods().sizes(removed::contains).findFirst().ifPresent(size -> {
                throw Problem.Code.BOARD_CONFLICT.because("cadences: "
                        + size.period().name() + " holds entries; add ?force=true to remove the window with them");
            });
        }
        return removed;
    }

    private static List<Period> onlyIn(Board one, Board other) {
        return one.windows().periods().stream()
                .filter(window -> other.storedPeriod(window.name()) == null)
                .toList();
    }
}
