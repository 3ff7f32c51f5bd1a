package leaderboard.api.access;

import java.util.regex.Pattern;
import leaderboard.core.board.Names;
import leaderboard.core.value.Labels;
import leaderboard.core.value.Problem;
import org.jspecify.annotations.Nullable;

/**
 * What one key may do.
 *
 * @param boards matches the names of its boards; null for all
 */
public record Grant(Role role, @Nullable Pattern boards) {

    public boolean covers(String board) {
        return boards == null || boards.matcher(board).matches();
    }

    public void require(Role needed) {
        if (role.compareTo(needed) < 0) {
            throw Problem.Code.FORBIDDEN.because(
                    "This call needs a key with the role " + Labels.of(needed) + "; this one has " + Labels.of(role));
        }
    }

    /** Returns the name if it is a valid one that the key covers. */
    public String require(String board) {
        if (!covers(Names.board(board))) {
            throw Problem.Code.FORBIDDEN.because("This key's board patterns do not cover '" + board + "'");
        }
        return board;
    }
}
