package leaderboard.service.monitor;

import io.micrometer.core.instrument.MeterRegistry;
import leaderboard.service.job.Sweep;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.SlowLog;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** These sweeps only read, and run on every instance, so that stalled jobs show even where jobs are switched off. */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(MonitorSettings.class)
class MonitorConfiguration {
    @Bean
    Sweep boardSizeSweep(BoardSizeMonitor sizes, MonitorSettings settings) {
        return new Sweep("census", settings.every(), sizes::advance);
    }

    @Bean
    Sweep backlogSweep(Backlog backlog, MonitorSettings settings) {
        return new Sweep("backlog", settings.every(), backlog::measure);
    }

    /** Off for a Redis that does not allow {@code SLOWLOG}. */
    @Bean
    @ConditionalOnBooleanProperty(name = "leaderboard.monitor.slow-log", matchIfMissing = true)
    Sweep slowLogSweep(Redis redis, MeterRegistry meters, MonitorSettings settings) {
        return new Sweep("slowlog", settings.every(), new SlowLog(redis, meters)::read);
    }
}
