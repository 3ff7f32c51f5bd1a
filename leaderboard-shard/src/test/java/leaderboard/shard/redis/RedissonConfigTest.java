package leaderboard.shard.redis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import leaderboard.core.value.Misconfiguration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.redisson.config.Config;
import org.redisson.config.ReadMode;

/** Only reads URLs; nothing connects. */
class RedissonConfigTest {
    @Test
    void oneServerWithUserPasswordAndDatabase() {
        Config config = config("redis://app:p%40ss+w:rd@127.0.0.1/3");
        assertThat(config.getUsername()).isEqualTo("app");
        assertThat(config.getPassword()).isEqualTo("p@ss+w:rd");
        assertThat(config.useSingleServer().getAddress()).isEqualTo("redis://127.0.0.1:6379");
        assertThat(config.useSingleServer().getDatabase()).isEqualTo(3);
        assertThat(config.useSingleServer().getRetryAttempts())
                .as("a script that is sent again runs twice")
                .isZero();
    }

    @Test
    void aClusterIsReadFromItsMasters() {
        var cluster =
                config("rediss-cluster://:secret@127.0.0.1:7000,[::1]:7001").useClusterServers();
        assertThat(cluster.getNodeAddresses()).containsExactly("rediss://127.0.0.1:7000", "rediss://[::1]:7001");
        assertThat(cluster.getReadMode()).isEqualTo(ReadMode.MASTER);
    }

    @Test
    void sentinelsShareTheUrlsPassword() {
        var sentinel =
                config("redis-sentinel://:secret@127.0.0.1:1,127.0.0.1:2/main").useSentinelServers();
        assertThat(sentinel.getSentinelAddresses()).hasSize(2);
        assertThat(sentinel.getMasterName()).isEqualTo("main");
        assertThat(sentinel.getSentinelPassword()).isEqualTo("secret");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ":secret@localhost",
                "http://:secret@localhost",
                "redis://:secret@",
                "redis://:secret@localhost:1,localhost:2",
                "redis://:secret@localhost/main",
                "redis-sentinel://:secret@localhost:1",
                "redis://:secret%zz@localhost",
                "redis://:secret@localhost:port",
                "redis://:secret@localhost:99999",
                "redis-cluster://:secret@localhost:1,",
                "redis-cluster://:secret@localhost:1/2"
            })
    void aBadUrlIsRefusedWithoutQuotingItsPassword(String url) {
        assertThatThrownBy(() -> config(url))
                .isInstanceOf(Misconfiguration.class)
                .hasMessageContaining("LEADERBOARD_REDIS_URL")
                .hasMessageNotContaining("secret");
        assertThat(RedisSettings.of(url).toString()).doesNotContain("secret");
    }

    private static Config config(String url) {
        return RedissonConfig.of(RedisSettings.of(url));
    }
}
