package leaderboard.client.reply;

import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;

/** How far a period is on its way to the archive. */
public enum PeriodState {
    OPEN,
    CLOSING,
    REVIEW,
    SEALED,
    ARCHIVED,
    /** A state that is newer than this client. */
    @JsonEnumDefaultValue
    UNKNOWN
}
