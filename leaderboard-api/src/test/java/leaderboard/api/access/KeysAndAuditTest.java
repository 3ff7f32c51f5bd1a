package leaderboard.api.access;

import static leaderboard.api.support.Replies.assertHas;
import static leaderboard.api.support.Replies.assertProblem;
import static leaderboard.api.support.Replies.texts;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.api.support.Threads;
import leaderboard.service.access.Audit;
import leaderboard.testkit.ApiClient;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class KeysAndAuditTest extends ServiceTest {
    @Test
    void aKeyWorksAtOnceIsNamedInTheAuditAndCanBeRevoked() {
        TestBoard board = TestBoard.create("{}");
        TestBoard other = TestBoard.create("{}");
        Map<String, Object> wanted = Map.of("name", "support", "role", "admin", "boards", List.of(board.name()));
        String secret =
                App.ADMIN.post("/v1/keys", wanted).expect(201).json().get("key").asString();
        ApiClient support = App.ANONYMOUS.withKey(secret);
        App.ADMIN.post("/v1/keys", wanted).expect(409);
        assertHas(support.get("/v1/me").json(), "{'name':'support','role':'admin','boards':['" + board.name() + "']}");

        support.put(board.path() + "/bans/ada", Map.of("reason", "aimbot")).expect(200);
        support.patch(board.path(), Map.of("maxScore", 5)).expect(200);
        support.patch(board.path(), Map.of("order", "sideways")).expect(400);
        other.ban("ada");

        JsonNode records = support.get("/v1/audit").json().get("records");
        assertThat(texts(records, "action")).containsExactly("patchBoard", "ban", "putBoard");
        assertHas(records.get(0), "{'key':'support','finished':true,'changes':[{'setting':'maxScore','to':5}]}");
        assertHas(records.get(1), "{'player':'ada','reason':'aimbot'}");
        assertThat(App.ADMIN.get("/v1/audit").body()
                        + App.ADMIN.get("/v1/keys").body()
                        + App.DATABASE.sql("SELECT * FROM api_key"))
                .contains("support")
                .doesNotContain(secret);

        App.ADMIN.delete("/v1/keys/support").expect(204);
        support.get("/v1/me").expect(401);
        App.ADMIN.delete("/v1/keys/admin").expect(409);
    }

    @Test
    void aBanThatIsLiftedAtOnceStillSucceeds() {
        TestBoard board = TestBoard.create("{}");
        Threads.race(
                4,
                number -> IntStream.range(0, 15).forEach(_ -> {
                    if (number % 2 == 0) {
                        board.ban("ada");
                    } else {
                        board.delete("/bans/ada").expect(204);
                    }
                }));
        assertThat(board.select("COUNT(*)", "audit", "AND action = 'ban' AND finished"))
                .containsExactly(List.of("30"));
    }

    @Test
    void aBanThatMySqlCannotRecordWaitsInRedis() {
        TestBoard board = TestBoard.create("{}");
        App.DATABASE.sql("RENAME TABLE audit_record TO away");
        try {
            board.ban("ada");
        } finally {
            App.DATABASE.sql("RENAME TABLE away TO audit_record");
        }

        App.bean(Audit.class).storeWaiting();

        assertThat(board.select("`key`, finished", "audit", "AND player = 'ada'"))
                .containsExactly(List.of("admin", "1"));
    }

    @Test
    void applyMakesABoardExactlyItsDefinition() {
        TestBoard board = TestBoard.create("{'maxScore':5,'cadences':{'alltime':{},'daily':{}}}");
        String wanted = "{'cadences':{'alltime':{}},'lateWindow':'PT2H'}";

        assertThat(texts(
                        board.put("?apply=true&dryRun=true", wanted)
                                .expect(200)
                                .json()
                                .get("changes"),
                        "setting"))
                .containsExactly("maxScore", "cadences", "lateWindow");
        board.put("", wanted).expect(409);
        assertHas(board.put("?apply=true", wanted).expect(200).json(), "{'shards':10,'lateWindow':'PT2H'}");

        board.put("", wanted).expect(200);
        assertProblem(board.put("?apply=true", "{'decimals':1}"), 409, "board-conflict");
        assertProblem(board.put("?dryRun=true", wanted), 400, "invalid-request");
    }
}
