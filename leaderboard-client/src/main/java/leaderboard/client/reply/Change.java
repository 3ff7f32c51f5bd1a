package leaderboard.client.reply;

import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;
import java.math.BigDecimal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A submission's effect on one period. It has ranks only if they were asked for. */
public record Change(
        String period,
        Status status,
        @Nullable BigDecimal score,
        @Nullable BigDecimal previousScore,
        Map<String, Long> subscores,
        Map<String, BigDecimal> components,
        @Nullable Long rank,
        @Nullable Long previousRank) {
    public enum Status {
        APPLIED,
        UNCHANGED,
        CLOSED,
        /** A status that is newer than this client. */
        @JsonEnumDefaultValue
        UNKNOWN
    }
}
