package leaderboard.client.reply;

import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A player's place in a period.
 *
 * @param rank from 1; null for a trimmed player, and in a lookup without ranks
 * @param rankInGroup the place among the players of a lookup
 * @param outcome in a league's division, where the player would go if the period ended now
 */
public record Entry(
        @Nullable Long rank,
        String player,
        BigDecimal score,
        Map<String, Long> subscores,
        Map<String, BigDecimal> components,
        Instant tieTime,
        @Nullable String reward,
        Map<String, String> groups,
        Map<String, Object> profile,
        Map<String, Object> metadata,
        @Nullable Long movement,
        @Nullable Long rankInGroup,
        @Nullable Move outcome) {
    public enum Move {
        PROMOTE,
        STAY,
        DEMOTE,
        /** An outcome that is newer than this client. */
        @JsonEnumDefaultValue
        UNKNOWN
    }
}
