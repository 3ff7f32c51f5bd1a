package leaderboard.e2e.deploy;

import static leaderboard.e2e.fault.Instances.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import leaderboard.e2e.fault.Instances;
import leaderboard.testkit.ApiClient;
import leaderboard.testkit.Database;
import leaderboard.testkit.Project;
import leaderboard.testkit.RedisServer;
import leaderboard.testkit.Reply;
import leaderboard.testkit.Servers;
import leaderboard.testkit.Service;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/**
 * Starts on data that release 1.0.0 (commit 50fcc4f) wrote. The folder {@code release-1} holds the rows of its MySQL, the keys of
 * its Redis, and the replies that it gave to some reads.
 */
class UpgradeTest {
    private static final Path FOLDER = Project.root().resolve("testing/e2e/src/test/resources/release-1");

    @AutoClose
    private final RedisServer redis = RedisServer.start();

    private final Database database = Servers.newDatabase();

    @Test
    void itsDataOpensInPlaceAndCanThenBeRebuilt() throws IOException {
        loadStores();
        try (Service service = Instances.start(Instances.settings(redis.url(), database))) {
            ApiClient api = service.client();
            assertSameReplies(api);
            for (String board : List.of("arcade", "rally")) {
                eventually()
                        .until(() ->
                                api.get("/v1/boards/" + board + "/stats").json().has("snapshotAt"));
            }
            api.patch("/v1/boards/arcade", "{\"shards\": 5}").expect(200);
            eventually()
                    .until(() -> api.get("/v1/boards/arcade/stats")
                                    .json()
                                    .path("shards")
                                    .asInt()
                            == 5);
            assertSameReplies(api);

            redis.command("FLUSHALL");

            eventually().untilAsserted(() -> assertSameReplies(api));
            api.post("/v1/boards/arcade/scores", "{\"player\": \"p7\", \"score\": 1}")
                    .expect(403);
            api.delete("/v1/boards/arcade/bans/p7").expect(204);
            assertThat(api.get("/v1/boards/arcade/periods/alltime/players/p7")
                            .json()
                            .at("/entry/score")
                            .asString())
                    .isEqualTo("7.5");
            assertThat(api.get("/v1/events?types=data.lost").json().path("events"))
                    .isEmpty();
        }
    }

    private void loadStores() throws IOException {
        String schema = Files.readString(Project.root().resolve("db/migration/V1__boards_and_archive.sql"));
        for (String statement : (schema + Files.readString(FOLDER.resolve("mysql.sql"))).split("(?m);$\\s*", 0)) {
            database.sql(statement);
        }
        redis.commands(FOLDER.resolve("redis.txt"));
    }

    /** Each line is a path and its reply. Later releases may add fields. */
    private static void assertSameReplies(ApiClient api) throws IOException {
        for (String line : Files.readAllLines(FOLDER.resolve("replies.txt"))) {
            String[] parts = line.split(" ", 2);
            assertContains(parts[0], api.get(parts[0]).expect(200).json(), Reply.JSON.readTree(parts[1]));
        }
    }

    private static void assertContains(String where, JsonNode actual, JsonNode expected) {
        if (expected.isObject()) {
            expected.forEachEntry((name, value) -> assertContains(where + "." + name, actual.path(name), value));
            assertThat(actual.has("incomplete")).as(where).isFalse();
        } else if (expected.isArray()) {
            assertThat(actual).as(where).hasSameSizeAs(expected);
            IntStream.range(0, expected.size())
                    .forEach(i -> assertContains(where + "." + i, actual.get(i), expected.get(i)));
        } else {
            assertThat(actual).as(where).isEqualTo(expected);
        }
    }
}
