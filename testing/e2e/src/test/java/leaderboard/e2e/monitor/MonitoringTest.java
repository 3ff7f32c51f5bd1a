package leaderboard.e2e.monitor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import leaderboard.testkit.ApiClient;
import leaderboard.testkit.Programs;
import leaderboard.testkit.Project;
import leaderboard.testkit.RedisServer;
import leaderboard.testkit.Reply;
import leaderboard.testkit.Servers;
import leaderboard.testkit.Service;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** The service runs with its jobs off, so that periods stay waiting. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class MonitoringTest {
    private static final Path FOLDER = Project.root().resolve("monitoring");
    private static final String READ_KEY = "monitoring-test-read-key";
    private static RedisServer redis;
    private static Service service;
    private static ApiClient api;

    @BeforeAll
    static void start() {
        redis = RedisServer.start();
        Map<String, String> environment = new HashMap<>(Servers.newDatabase().environment());
        environment.putAll(Map.of(
                "LEADERBOARD_REDIS_URL", redis.url(),
                "LEADERBOARD_ADMIN_KEY", "monitoring-test-admin-key",
                "LEADERBOARD_KEYS_0_KEY", READ_KEY,
                "LEADERBOARD_KEYS_0_ROLE", "read",
                "LEADERBOARD_JOBS_ENABLED", "false",
                "LEADERBOARD_MONITOR_EVERY", "PT0.2S",
                "LEADERBOARD_MONITOR_MAX_SHARD_MEMBERS", "2"));
        service = Service.start(Project.jar(), environment);
        api = service.client();
    }

    @AfterAll
    static void stop() {
        service.close();
        redis.close();
    }

    @Test
    @Order(1)
    void aFreshServiceHasEveryMetricThatTheRulesDashboardAndManualName() throws IOException {
        Set<String> named = metricNames(Files.readString(FOLDER.resolve("alerts.yml"))
                + Files.readString(FOLDER.resolve("dashboard.json"))
                + Files.readString(Project.root().resolve("docs/monitoring.md")));

        assertThat(named).hasSizeGreaterThan(20);
        // The first scrape is itself the first request to be timed.
        eventually(() ->
                assertThat(metricNames(String.join("\n", scrape().keySet()))).containsAll(named));
    }

    @Test
    void promtoolAcceptsTheRulesAndTheDashboardsQueries(@TempDir Path scratch) throws IOException {
        List<Map<String, String>> queries = new ArrayList<>();
        for (var query : Reply.JSON.readTree(FOLDER.resolve("dashboard.json")).findValues("expr")) {
            queries.add(Map.of(
                    "record", "query" + queries.size(), "expr", query.asString().replace("$__rate_interval", "1m")));
        }
        Path asRules = scratch.resolve("dashboard.yml");
        Reply.JSON.writeValue(asRules, Map.of("groups", List.of(Map.of("name", "dashboard", "rules", queries))));

        assertThat(promtool("check", "rules", asRules)).contains(queries.size() + " rules found");
        assertThat(promtool("check", "rules", FOLDER.resolve("alerts.yml"))).contains("SUCCESS");
        assertThat(promtool("test", "rules", FOLDER.resolve("alerts.test.yml"))).contains("SUCCESS");
    }

    @Test
    void findsAnOversizedShardAndThenItsLoss() {
        api.put("/v1/boards/crowded", "{\"shards\": 1, \"cadences\": {\"alltime\": {}}}")
                .expect(201);
        List.of("ada", "lin", "kai").forEach(player -> submit("crowded", Map.of("player", player, "score", 1)));

        eventually(() -> assertThat(scrape())
                .containsEntry("leaderboard_shards_oversized", 1.0)
                .containsEntry("leaderboard_shard_largest_members", 3.0));
        assertThat(scrape().get("leaderboard_live_members")).isGreaterThanOrEqualTo(3);
        assertThat(scrape().get("leaderboard_live_bytes")).isPositive();
        assertThat(scrape().keySet()).noneMatch(series -> series.contains("crowded"));

        redis.command("DEL", redis.command("KEYS", "*:crowded:*:record_0"));
        eventually(() -> assertThat(scrape()).containsEntry("leaderboard_boards_lost", 1.0));
        assertThat(service.log())
                .containsOnlyOnce("Board crowded has 1 oversized")
                .containsOnlyOnce("Board crowded has lost data");
    }

    @Test
    void showsPeriodsThatWaitToBeSealedOrArchived() {
        api.put("/v1/boards/behind", "{\"lateWindow\": \"P30D\", \"cadences\": {\"daily\": {}, \"alltime\": {}}}")
                .expect(201);
        String at = Instant.now().minus(Duration.ofDays(3)).toString();
        submit("behind", Map.of("player", "ada", "score", 1, "at", at));
        api.patch("/v1/boards/behind", "{\"lateWindow\": \"PT0S\"}").expect(200);
        api.post("/v1/boards/behind/periods/alltime/close?force=true").expect(202);

        eventually(() -> {
            Map<String, Double> metrics = scrape();
            assertThat(metrics)
                    .containsEntry("leaderboard_periods_waiting{step=\"seal\"}", 1.0)
                    .containsEntry("leaderboard_periods_waiting{step=\"archive\"}", 1.0);
            assertThat(metrics.get("leaderboard_periods_oldest_wait_seconds{step=\"seal\"}") / 86_400)
                    .isBetween(2.0, 3.1);
            assertThat(metrics.get("leaderboard_periods_oldest_wait_seconds{step=\"archive\"}"))
                    .isStrictlyBetween(0.0, 3600.0);
        });
    }

    @Test
    void namesSlowScriptsButNotTheirPlayers() {
        String writes = "leaderboard_redis_slow_scripts_total{script=\"write\"}";
        api.put("/v1/boards/slow", "{}").expect(201);
        double before = scrape().get(writes);
        redis.command("CONFIG", "SET", "slowlog-log-slower-than", "0");
        try {
            // With everything logged, one call can be pushed out before the job reads it.
            eventually(() -> {
                submit("slow", Map.of("player", "private-person", "score", 1));
                assertThat(scrape().get(writes)).isGreaterThan(before);
                assertThat(service.log()).contains("Script write entered");
            });
        } finally {
            redis.command("CONFIG", "SET", "slowlog-log-slower-than", "10000");
        }
        assertThat(service.log()).doesNotContain("private-person");
    }

    @Test
    void aScrapeNeedsAKeyButNotRedis() {
        ApiClient.of(service.url()).get("/actuator/prometheus").expect(401);
        redis.freeze();
        try {
            assertThat(scrape())
                    .containsKey("leaderboard_live_members")
                    .doesNotContainEntry("leaderboard_live_members", Double.NaN);
        } finally {
            redis.thaw();
        }
    }

    private static void submit(String board, Map<String, Object> submission) {
        api.post("/v1/boards/" + board + "/scores", submission).expect(200);
    }

    private static Map<String, Double> scrape() {
        return api.withKey(READ_KEY)
                .get("/actuator/prometheus")
                .expect(200)
                .body()
                .lines()
                .filter(line -> line.startsWith("leaderboard_"))
                .map(line -> line.split(" ", 2))
                .collect(Collectors.toMap(sample -> sample[0], sample -> Double.valueOf(sample[1])));
    }

    private static Set<String> metricNames(String text) {
        return Pattern.compile("leaderboard_\\w+")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toSet());
    }

    private static String promtool(String command, String kind, Path file) {
        return Programs.run(new ProcessBuilder(Programs.find("promtool").toString(), command, kind, file.toString()));
    }

    private static void eventually(ThrowingRunnable assertion) {
        await().atMost(Duration.ofSeconds(30)).untilAsserted(assertion);
    }
}
