package leaderboard.e2e.deploy;

import static leaderboard.e2e.fault.Board.ALLTIME;
import static leaderboard.e2e.fault.Instances.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import leaderboard.e2e.fault.Board;
import leaderboard.e2e.fault.Instances;
import leaderboard.testkit.ApiClient;
import leaderboard.testkit.Certificate;
import leaderboard.testkit.MySqlServer;
import leaderboard.testkit.Programs;
import leaderboard.testkit.Project;
import leaderboard.testkit.RedisSentinel;
import leaderboard.testkit.RedisServer;
import leaderboard.testkit.Servers;
import leaderboard.testkit.Service;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@link TwoInstancesTest} covers a cluster with TLS. */
class TlsTest {
    @Test
    void oneRedisWithItsOwnUserAndDatabaseAndAMySqlThatRequiresTls() {
        String password = "p@ss:w/rd+%?#";
        try (RedisServer redis = RedisServer.startTls();
                MySqlServer mysql = MySqlServer.startTls()) {
            redis.command("ACL", "SETUSER", "scores", "on", ">" + password, "~lb:*", "+@all");
            String url = "rediss://scores:" + ApiClient.encode(password) + "@" + redis.address() + "/3";

            assertServes(Instances.settings(url, mysql.newDatabase()), redis.caFile());
            assertThat(redis.command("INFO", "keyspace")).contains("db3:").doesNotContain("db0:");
        }
    }

    @Test
    void sentinelsWithAUserOfTheirOwn() {
        try (RedisSentinel group = RedisSentinel.startTls()) {
            for (RedisServer sentinel : group.sentinels()) {
                sentinel.command("ACL", "SETUSER", "watcher", "on", ">for-sentinels", "allchannels", "+@all");
            }
            Map<String, String> settings = Instances.settings(group.url(), Servers.newDatabase());
            settings.put("LEADERBOARD_REDIS_SENTINEL_USER", "watcher");
            settings.put("LEADERBOARD_REDIS_SENTINEL_PASSWORD", "for-sentinels");
            assertServes(settings, group.caFile());
        }
    }

    @Test
    void theImagesHealthCheckWorksOverHttps(@TempDir Path folder) {
        Certificate certificate = Certificate.generate(folder);
        try (RedisServer redis = RedisServer.start()) {
            Map<String, String> settings = Instances.settings(redis.url(), Servers.newDatabase());
            settings.put("SERVER_SSL_CERTIFICATE", certificate.file().toString());
            settings.put("SERVER_SSL_CERTIFICATE_PRIVATE_KEY", certificate.key().toString());
            try (Service service = Instances.launch(settings)) {
                eventually().until(() -> passesHealthCheck(service));
                redis.kill();
                assertThat(passesHealthCheck(service)).isFalse();
            }
        }
    }

    private static boolean passesHealthCheck(Service service) {
        var check = new ProcessBuilder(
                "bash", Project.root().resolve("scripts/healthcheck.sh").toString());
        check.environment().put("SERVER_PORT", String.valueOf(service.port()));
        try {
            Programs.run(check);
            return true;
        } catch (IllegalStateException failed) {
            return false;
        }
    }

    private static void assertServes(Map<String, String> settings, Path caFile) {
        settings.put("LEADERBOARD_REDIS_CA_FILE", caFile.toString());
        try (Service service = Instances.start(settings)) {
            Board board = Board.create(service.client());
            board.fill(50);
            board.close(ALLTIME).expect(202);
            board.awaitArchived(ALLTIME);
            board.assertRanksFillers(50);
            assertThat(passesHealthCheck(service)).isTrue();
            assertThat(service.log()).doesNotContain(Instances.KEY, settings.get("SPRING_DATASOURCE_PASSWORD"));
        }
    }
}
