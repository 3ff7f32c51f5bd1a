package leaderboard.api.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.Map;
import leaderboard.api.support.App;
import leaderboard.core.score.ArrivalClock;
import leaderboard.core.value.Times;
import leaderboard.service.job.MaintenanceJobs;
import leaderboard.service.period.PeriodEnds;
import leaderboard.testkit.ApiClient;
import leaderboard.testkit.RedisServer;
import leaderboard.testkit.Servers;
import org.junit.jupiter.api.Test;
import org.springframework.context.ConfigurableApplicationContext;
import tools.jackson.databind.JsonNode;

class ClockTest {
    /** The real time, and a skew that the test sets. */
    private volatile Duration skew = Duration.ZERO;

    @Test
    void anInstanceWhoseClockJumpsAheadDestroysNothingAndSaysWhy() {
        Clock clock = ((InstantSource) () -> Instant.now().plus(skew)).withZone(ZoneOffset.UTC);
        try (RedisServer redis = RedisServer.start();
                ConfigurableApplicationContext app =
                        App.start(clock, Servers.newDatabase(), redis.url(), "--leaderboard.jobs.sweep-every=PT0.1S")) {
            ApiClient api = ApiClient.of(
                            "http://127.0.0.1:" + app.getEnvironment().getProperty("local.server.port"))
                    .withKey("root-key");
            api.put("/v1/boards/b", "{\"cadences\": {\"daily\": {}, \"alltime\": {\"keep\": \"P1D\"}}}")
                    .expect(201);
            String daily = "/v1/boards/b/periods/"
                    + submit(api, "ada").at("/periods/1/period").asString();
            api.post("/v1/boards/b/periods/alltime/close?force=true").expect(202);
            await().until(() -> state(api, "/v1/boards/b/periods/alltime").equals("archived"));

            skew = Duration.ofDays(9);
            assertThat(api.get(daily + "/entries").expect(503).body()).contains("clock", "ahead");
            api.get("/actuator/health/readiness").expect(503);
            // These are the jobs as they would run if the jump came just after their check.
            app.getBean(PeriodEnds.class).sealDue();
            app.getBean(MaintenanceJobs.class).expire();
            assertThat(app.getBean(ArrivalClock.class).next())
                    .isGreaterThan(Times.now(Clock.systemUTC()) + Times.MINUTE);

            skew = Duration.ZERO;
            api.get("/actuator/health/readiness").expect(200);
            assertThat(state(api, daily)).isIn("open", "closing");
            assertThat(state(api, "/v1/boards/b/periods/alltime")).isEqualTo("archived");
            assertThat(app.getBean(ArrivalClock.class).next()).isLessThan(Times.now(Clock.systemUTC()) + Times.MINUTE);
        }
    }

    private static JsonNode submit(ApiClient api, String player) {
        return api.post("/v1/boards/b/scores", Map.of("player", player, "score", 1))
                .expect(200)
                .json();
    }

    private static String state(ApiClient api, String period) {
        return api.get(period + "/entries").expect(200).json().get("state").asString();
    }
}
