package leaderboard.e2e.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import leaderboard.e2e.fault.Instances;
import leaderboard.testkit.Database;
import leaderboard.testkit.Ports;
import leaderboard.testkit.RedisServer;
import leaderboard.testkit.Servers;
import leaderboard.testkit.Service;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A start that the operator has to mend ends with one line, which names the setting and holds no secret. */
class StartupTest {
    private static final String WRONG = "a-mistyped-secret";
    private static final Database DATABASE = Servers.newDatabase();

    @AutoClose
    private final RedisServer redis = RedisServer.start();

    private final Map<String, String> settings = Instances.settings(redis.url(), DATABASE);

    @ParameterizedTest
    @ValueSource(strings = {"LEADERBOARD_ADMIN_KEY", "LEADERBOARD_REDIS_URL", "SPRING_DATASOURCE_URL"})
    void aMissingSetting(String name) {
        settings.remove(name);
        assertRefused(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"redis://:%s@%s", "redis-cluster://:%s@%s", "redis-sentinel://:%s@%s/main"})
    void aWrongRedisPassword(String url) {
        settings.put("LEADERBOARD_REDIS_URL", url.formatted(WRONG, redis.address()));
        assertRefused("LEADERBOARD_REDIS_URL", "password");
    }

    @Test
    void aWrongMySqlPassword() {
        settings.put("SPRING_DATASOURCE_PASSWORD", WRONG);
        assertRefused("SPRING_DATASOURCE_URL", "Access denied");
    }

    @Test
    void anUnreachableRedis() {
        redis.kill();
        assertRefused("LEADERBOARD_REDIS_URL", redis.address(), "refused");
    }

    @Test
    void anUnreachableMySql() {
        settings.put(
                "SPRING_DATASOURCE_URL", "jdbc:mysql://" + Ports.HOST + ":" + Ports.free() + "/x?password=" + WRONG);
        assertRefused("SPRING_DATASOURCE_URL", "refused");
    }

    @Test
    void aCertificateThatIsNotTrusted() {
        try (RedisServer secure = RedisServer.startTls()) {
            settings.put("LEADERBOARD_REDIS_URL", secure.url());
            assertRefused("LEADERBOARD_REDIS_URL", "certif");
        }
    }

    @Test
    void aRedisThatEvictsAndHidesItsConfiguration() {
        redis.command("CONFIG", "SET", "maxmemory-policy", "allkeys-lru");
        redis.command("ACL", "SETUSER", "default", "-config");
        assertRefused("maxmemory-policy", "LEADERBOARD_REDIS_UNCHECKED");
    }

    @Test
    void dataInANewerFormat() {
        redis.command("HSET", "lb:{catalog}:boards", "!format", "999");
        assertRefused("format 999");
    }

    private void assertRefused(String... words) {
        try (Service service = Instances.launch(settings)) {
            assertThat(service.awaitExit()).isNotZero();
            assertThat(service.log()).doesNotContain(Instances.KEY, WRONG, redis.password(), DATABASE.password());
            assertThat(service.log().lines().filter(line -> !line.contains(" INFO ")))
                    .singleElement()
                    .asString()
                    .startsWith("Cannot start: ")
                    .contains(words);
        }
    }
}
