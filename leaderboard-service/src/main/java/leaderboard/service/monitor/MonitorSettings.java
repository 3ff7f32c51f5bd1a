package leaderboard.service.monitor;

import java.time.Duration;
import leaderboard.core.value.Misconfiguration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * @param maxShardMembers one shard of one period is oversized above this, or above {@code maxShardSize}
 */
@ConfigurationProperties("leaderboard.monitor")
record MonitorSettings(
        @DefaultValue("PT15S") Duration every,
        @DefaultValue("2000000") long maxShardMembers,
        @DefaultValue("512MB") DataSize maxShardSize) {

    MonitorSettings {
        if (every.toMillis() < 1 || maxShardMembers < 1 || maxShardSize.toBytes() < 1) {
            throw new Misconfiguration("LEADERBOARD_MONITOR_EVERY, LEADERBOARD_MONITOR_MAX_SHARD_MEMBERS and"
                    + " LEADERBOARD_MONITOR_MAX_SHARD_SIZE must be above zero");
        }
    }
}
