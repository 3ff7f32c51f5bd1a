package leaderboard.core.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that has happened to a board. Ids rise in the order in which events were committed.
 *
 * @param period with {@code total}, only where a period has been archived
 * @param lostFrom with {@code lostTo}, the span in which acknowledged changes may be missing; null if it has no known start
 */
public record Event(
        long id,
        String type,
        String board,
        @Nullable String period,
        @Nullable Long total,
        @Nullable Long lostFrom,
        @Nullable Long lostTo) {
    public static final String PERIOD_ARCHIVED = "period.archived";
    public static final String BOARD_REBUILT = "board.rebuilt";
    public static final String DATA_LOST = "data.lost";
    public static final List<String> TYPES = List.of(PERIOD_ARCHIVED, BOARD_REBUILT, DATA_LOST);
}
