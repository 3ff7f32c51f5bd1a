package leaderboard.api.access;

import java.util.List;
import java.util.regex.Pattern;
import leaderboard.core.board.BoardPatterns;
import leaderboard.core.board.Names;
import leaderboard.core.value.Labels;
import leaderboard.core.value.Problem;
import org.jspecify.annotations.Nullable;

/**
 * What one key may do.
 *
 * @param patterns those of its boards, in which {@code *} stands for any text; null for all boards
 * @param boards matches the names of its boards
 */
public record Grant(String name, Role role, @Nullable List<String> patterns, Pattern boards) {
    public static Grant of(String name, Role role, @Nullable List<String> patterns) {
        return new Grant(name, role, patterns, BoardPatterns.compile(patterns));
    }

    /** No pattern covers the board that a game keeps for itself. */
    public boolean covers(String board) {
        return patterns == null || boards.matcher(board).matches();
    }

    public void requireAllBoards() {
        if (patterns != null) {
            throw Problem.Code.FORBIDDEN.because("This call needs a key that is not limited to some boards");
        }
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
