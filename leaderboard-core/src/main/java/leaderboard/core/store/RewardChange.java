package leaderboard.core.store;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A player whose reward an amendment has changed. Null stands for none.
 *
 * @param per the name of the groups whose reward it is; null for the whole board
 */
public record RewardChange(
        String player,
        @Nullable String from,
        @Nullable String to,
        @Nullable String per) {
    /** Its place in the list of changes. */
    public String place() {
        return player + '\n' + Objects.requireNonNullElse(per, "");
    }
}
