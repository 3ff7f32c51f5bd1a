package leaderboard.service;

import io.micrometer.core.instrument.MeterRegistry;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import leaderboard.core.concurrent.BackgroundThrottle;
import leaderboard.core.job.JobFailureBackoff;
import leaderboard.core.job.JobSettings;
import leaderboard.core.score.ArrivalClock;
import leaderboard.service.clock.ClockSettings;
import leaderboard.service.journal.JournalSettings;
import leaderboard.shard.redis.RedisSettings;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;

/** Makes the beans of the modules below, which know nothing of Spring Boot's settings. */
@Configuration(proxyBeanMethods = false)
class StoreConfiguration {
    /** {@link RedisSettings} as they are written, where a blank file name means none. */
    record RedisProperties(
            String url,
            @Nullable String sentinelUser,
            @Nullable String sentinelPassword,
            @Nullable String caFile,
            Duration timeout,
            boolean unchecked) {}

    @Bean
    RedisSettings redisSettings(Environment environment) {
        RedisProperties redis = Binder.get(environment).bindOrCreate("leaderboard.redis", RedisProperties.class);
        Path caFile = redis.caFile == null || redis.caFile.isBlank() ? null : Path.of(redis.caFile);
        return new RedisSettings(
                redis.url, redis.sentinelUser, redis.sentinelPassword, caFile, redis.timeout, redis.unchecked);
    }

    @Bean
    JobSettings jobSettings(Environment environment) {
        return Binder.get(environment).bindOrCreate("leaderboard.jobs", JobSettings.class);
    }

    @Bean
    JournalSettings journalSettings(Environment environment) {
        return Binder.get(environment).bindOrCreate("leaderboard.journal", JournalSettings.class);
    }

    @Bean
    ClockSettings clockSettings(Environment environment) {
        return Binder.get(environment).bindOrCreate("leaderboard.clock", ClockSettings.class);
    }

    @Bean
    JobFailureBackoff jobFailureBackoff(MeterRegistry meters) {
        return new JobFailureBackoff(meters);
    }

    @Bean
    BackgroundThrottle backgroundThrottle() {
        return new BackgroundThrottle(System::nanoTime);
    }

    @Bean
    ArrivalClock arrivalClock(Clock clock) {
        return new ArrivalClock(clock);
    }
}
