package leaderboard.client.reply;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A player's division in a league. While it is pending, the player has no seat yet and the rest is empty. */
public record Division(
        boolean pending,
        @Nullable String period,
        @Nullable Instant endsAt,
        boolean incomplete,
        @Nullable Integer revision,
        @Nullable String tier,
        @Nullable String division,
        List<Entry> entries) {}
