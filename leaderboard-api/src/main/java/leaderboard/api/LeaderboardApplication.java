package leaderboard.api;

import java.time.Clock;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import leaderboard.api.access.Keys;
import leaderboard.core.value.Misconfiguration;
import leaderboard.service.access.ApiKeys;
import leaderboard.service.monitor.StoreHealth;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.health.contributor.Status;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.Environment;
import org.springframework.util.function.SingletonSupplier;

@SpringBootApplication(
        scanBasePackages = {"leaderboard.api", "leaderboard.service", "leaderboard.archive", "leaderboard.shard"},
        proxyBeanMethods = false)
@EnableConfigurationProperties(Settings.class)
public class LeaderboardApplication {
    private static final Map<String, String> REQUIRED = Map.of(
            "LEADERBOARD_REDIS_URL", "redis://:password@host:6379",
            "SPRING_DATASOURCE_URL", "jdbc:mysql://host:3306/leaderboard");

    public static void main(String[] arguments) {
        SpringApplication.run(LeaderboardApplication.class, arguments);
    }

    /** Runs before any bean is made, so that a missing setting is named rather than guessed at. */
    @Bean
    static BeanFactoryPostProcessor requiredSettings(Environment environment) {
        return _ -> new TreeMap<>(REQUIRED).forEach((variable, example) -> {
            if (environment
                    .getProperty(variable.toLowerCase(Locale.ROOT).replace('_', '.'), "")
                    .isBlank()) {
                throw new Misconfiguration("Set " + variable + ", for example to " + example);
            }
        });
    }

    @Bean
    @ConditionalOnMissingBean
    Clock clock() {
        return Clock.systemUTC();
    }

    @Bean
    Keys keys(Settings settings, ObjectProvider<ApiKeys> stored) {
        return new Keys(settings.adminKey(), settings.keys(), SingletonSupplier.of(stored::getObject));
    }

    @Bean
    HealthIndicator redisHealthIndicator(StoreHealth stores) {
        return () -> (stores.redisAnswers() ? Health.up() : Health.down()).build();
    }

    @Bean
    HealthIndicator clockHealthIndicator(StoreHealth stores) {
        return () -> stores.clockFault()
                .map(fault -> Health.status(new Status(Status.DOWN.getCode(), fault)))
                .orElseGet(Health::up)
                .build();
    }

    @Bean
    HealthIndicator journalHealthIndicator(StoreHealth stores) {
        return () -> (stores.journalKeepsUp() ? Health.up() : Health.down()).build();
    }
}
