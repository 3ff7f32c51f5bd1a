package leaderboard.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class ServerProcessTest {
    @Test
    void redisKeepsItsDataAcrossAKillButNotAWipe() {
        try (var redis = RedisServer.startTls()) {
            redis.command("SET", "k", "v");
            redis.kill();
            assertThat(redis.isReady()).isFalse();

            redis.restart();
            assertThat(redis.command("GET", "k")).isEqualTo("v");

            redis.wipe();
            assertThat(redis.command("DBSIZE")).isEqualTo("0");
        }
    }

    @Test
    void mysqlKeepsItsDataAcrossAKill() {
        try (var mysql = MySqlServer.startTls()) {
            Database database = mysql.newDatabase();
            database.sql("CREATE TABLE kept AS SELECT 7 AS n");

            mysql.restart();
            assertThat(database.sql("SELECT n FROM kept")).containsExactly(List.of("7"));
        }
    }

    @Test
    void closingLeavesNothingEvenOfAFrozenServer() {
        var redis = RedisServer.start();
        redis.freeze();
        redis.close();

        assertThat(redis.isAlive()).isFalse();
        assertThat(redis.folder()).doesNotExist();
    }

    @Test
    void aFailedStartQuotesTheLog() {
        assertThatThrownBy(() -> RedisServer.start("--no-such-setting", "1")).hasMessageContaining("no-such-setting");
    }
}
