package leaderboard.core.store;

import org.jspecify.annotations.Nullable;

/** How far a webhook has come in the events. The failures and the error are those since its last delivery. */
public record WebhookPosition(
        long lastEvent,
        int failures,
        @Nullable String lastError,
        @Nullable Long lastErrorAt,
        @Nullable Long deliveredAt) {}
