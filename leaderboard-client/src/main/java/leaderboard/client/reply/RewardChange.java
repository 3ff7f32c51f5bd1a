package leaderboard.client.reply;

import org.jspecify.annotations.Nullable;

/**
 * A reward that an amendment changed. Null stands for no reward.
 *
 * @param per the name of the groups whose reward it is, or null for the whole board's
 */
public record RewardChange(
        String player,
        @Nullable String from,
        @Nullable String to,
        @Nullable String per) {}
