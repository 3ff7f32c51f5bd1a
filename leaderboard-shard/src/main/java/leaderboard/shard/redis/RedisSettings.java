package leaderboard.shard.redis;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How to reach Redis.
 *
 * @param url {@code redis[s][-cluster|-sentinel]://[[user]:password@]host:port[,host:port...][/master][/database]}
 * @param caFile PEM certificates to trust in place of the JVM's
 * @param unchecked lets the service start on a Redis that may evict scores
 */
public record RedisSettings(
        String url,
        @Nullable String sentinelUser,
        @Nullable String sentinelPassword,
        @Nullable Path caFile,
        Duration timeout,
        boolean unchecked) {

    public static RedisSettings of(String url) {
        return new RedisSettings(url, null, null, null, Duration.ofSeconds(5), false);
    }

    /** Leaves out the passwords. */
    @Override
    public String toString() {
        return url.replaceFirst("(?s)(?<=://).*@|^[^/]*@", "");
    }
}
