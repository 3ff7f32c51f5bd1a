package leaderboard.api;

import java.util.List;
import leaderboard.api.access.Keys;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** The {@code LEADERBOARD_*} settings, for API keys. */
@ConfigurationProperties("leaderboard")
record Settings(@Nullable String adminKey, @DefaultValue List<Keys.Configured> keys) {

    /** Leaves out the secrets. */
    @Override
    public String toString() {
        return "Settings";
    }
}
