package leaderboard.service.webhook;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** The {@code LEADERBOARD_WEBHOOKS_*} settings. The time-out holds for each attempt as a whole. */
@ConfigurationProperties("leaderboard")
record WebhookSettings(
        @DefaultValue List<Configured> webhooks,
        @DefaultValue("PT15S") Duration webhookTimeout) {
    record Configured(
            @Nullable String url,
            @Nullable String secret,
            @Nullable List<String> types,
            @Nullable List<String> boards) {
        @Override
        public String toString() {
            return "a webhook";
        }
    }
}
