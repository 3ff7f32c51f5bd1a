package leaderboard.core.store;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Something that has happened to a board. Ids rise in the order in which events were committed.
 *
 * @param period with the three that follow, only where a period has been archived or amended
 * @param rewards as JSON, the number of winners of each. Like {@code at}, events of 1.0.0 may lack it
 * @param lostFrom with {@code lostTo}, the span in which acknowledged changes may be missing; null if it has no known start
 */
public record Event(
        long id,
        String type,
        String board,
        @Nullable Long at,
        @Nullable String period,
        int revision,
        @Nullable Long total,
        @Nullable String rewards,
        @Nullable Long lostFrom,
        @Nullable Long lostTo) {
    public static final String PERIOD_ARCHIVED = "period.archived";
    public static final String PERIOD_AMENDED = "period.amended";
    public static final String BOARD_REBUILT = "board.rebuilt";
    public static final String DATA_LOST = "data.lost";
    public static final List<String> TYPES = List.of(PERIOD_ARCHIVED, PERIOD_AMENDED, BOARD_REBUILT, DATA_LOST);

    /** The types that a caller's list stands for: all for {@code *}, and archived periods for none. Empty if it has an unknown one. */
    public static Optional<List<String>> types(List<String> named) {
        if (named.equals(List.of("*"))) {
            return Optional.of(TYPES);
        }
        return Optional.of(named.isEmpty() ? List.of(PERIOD_ARCHIVED) : named).filter(TYPES::containsAll);
    }
}
