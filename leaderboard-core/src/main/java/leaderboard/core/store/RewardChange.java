package leaderboard.core.store;

import org.jspecify.annotations.Nullable;

/** A player whose reward an amendment has changed. Null stands for none. */
public record RewardChange(
        String player, @Nullable String from, @Nullable String to) {}
