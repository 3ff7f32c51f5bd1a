package leaderboard.core.store;

import org.jspecify.annotations.Nullable;

/** How far the copy of a sealed period has come, in rows, and why its last attempt failed. */
public record CopyProgress(long copied, @Nullable String lastError) {
    public static final CopyProgress NOT_BEGUN = new CopyProgress(0, null);
}
