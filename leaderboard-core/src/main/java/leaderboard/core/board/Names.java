package leaderboard.core.board;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import leaderboard.core.value.Field;
import leaderboard.core.value.Problem;

/** The rules for the names in a definition. They go into keys, paths and column headings unescaped. */
public final class Names {
    private static final Pattern BOARD = Pattern.compile("[a-z0-9][a-z0-9._-]{0,63}");
    private static final Pattern PART = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,63}");

    private Names() {}

    public static String board(String name) {
        return check("board", name);
    }

    public static String game(String name) {
        return check("game", name);
    }

    public static String key(String name) {
        return check("name", name);
    }

    /** The name of a board that a store may hold, which includes those of games. */
    public static String stored(String name) {
        return Games.isGame(name) ? name : board(name);
    }

    private static String check(String what, String name) {
        if (!BOARD.matcher(name).matches()) {
            throw Problem.invalid(what + " " + Problem.quote(name) + " must be 1 to 64 of a-z, 0-9, '.', '_' and '-',"
                    + " starting with a letter or digit");
        }
        return name;
    }

    /** The name of a subscore, component or season. */
    static String part(Field field, String... reserved) {
        String name = field.text();
        field.expect(PART.matcher(name).matches(), "1 to 64 letters, digits, '.', '_' or '-'");
        field.expect(Arrays.stream(reserved).noneMatch(name::equalsIgnoreCase), "none of " + List.of(reserved));
        return name;
    }

    /** Ignores case, as the headings of an imported file do. */
    static void requireDistinct(String field, List<String> names) {
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (String name : names) {
            if (!seen.add(name)) {
                throw Problem.invalid(field + " names " + Problem.quote(name) + " twice");
            }
        }
    }
}
