package leaderboard.service.file;

import java.util.HashMap;
import java.util.Map;
import java.util.function.LongConsumer;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;

/**
 * Finds names that differ only by spaces at their ends. An id has no such spaces, so trimming would make them one
 * player. Only the padded names are remembered; their plain twins show in a second pass over the rows.
 */
final class PaddedNames {
    private static final int MAX_NAMES = 10_000;
    private static final String REMEDY =
            "send ?spaces=trim if such names are the same player, or else give each a name of its own";

    private final Map<PlayerId, Padded> names = new HashMap<>();

    private static final class Padded {
        /** A hash, since the padding may be as long as a row. */
        final int spelling;

        final long line;
        long rows;

        Padded(int spelling, long line) {
            this.spelling = spelling;
            this.line = line;
        }
    }

    void add(PlayerId player, String spelling, long line) {
        Padded padded = names.computeIfAbsent(player, _ -> new Padded(spelling.hashCode(), line));
        if (padded.spelling != spelling.hashCode()) {
            throw twins(player);
        }
        if (names.size() > MAX_NAMES) {
            throw Problem.invalid("player is one of more than " + MAX_NAMES + " names with spaces at their ends, too"
                    + " many to check that no two differ only by those; " + REMEDY);
        }
        padded.rows++;
    }

    /** Refuses a player who has more rows than padded ones, after telling {@code blame} the first padded line. */
    void check(CheckedRows rows, LongConsumer blame) {
        if (names.isEmpty()) {
            return;
        }
        rows.forEach((row, _) -> {
            Padded padded = names.get(row.player());
            if (padded != null && --padded.rows < 0) {
                blame.accept(padded.line);
                throw twins(row.player());
            }
        });
    }

    private static Problem twins(PlayerId player) {
        return Problem.invalid("player " + Problem.quote(player) + " is written in two ways that differ only by spaces"
                + " at the ends, which an id cannot have; " + REMEDY);
    }
}
