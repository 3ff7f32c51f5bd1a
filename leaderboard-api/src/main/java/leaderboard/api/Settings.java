package leaderboard.api;

import java.time.Duration;
import java.util.List;
import leaderboard.api.access.Keys;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** The {@code LEADERBOARD_*} settings, apart from those of the jobs. */
@ConfigurationProperties("leaderboard")
record Settings(@Nullable String adminKey, @DefaultValue List<Keys.Configured> keys, RedisServer redis) {

    /** See {@link RedisSettings}. */
    record RedisServer(
            String url,
            @Nullable String sentinelPassword,
            @Nullable String caFile,
            @DefaultValue("PT5S") Duration timeout,
            @DefaultValue("false") boolean unchecked) {}

    /** Leaves out the secrets. */
    @Override
    public String toString() {
        return "Settings";
    }
}
