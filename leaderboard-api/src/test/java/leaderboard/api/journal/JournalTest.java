package leaderboard.api.journal;

import static leaderboard.api.support.Replies.assertHas;
import static leaderboard.api.support.Replies.assertProblem;
import static leaderboard.api.support.Replies.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.net.http.HttpRequest.BodyPublishers;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.archive.journal.JournalExpiry;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class JournalTest extends ServiceTest {
    @Test
    void eachSubmissionReachesSqlOnceWithAllThatWasSent() {
        TestBoard board = TestBoard.create("{'decimals':2,'maxScore':100,'subscores':[{'name':'wins'}]}");
        String sent =
                "{'player':'Éder\\u0027); --','score':1.5,'id':'m1','subscores':{'wins':20},'metadata':{'map':'ü'}}";
        board.submit(sent).expect(200);
        board.submit(sent).expect(200);
        board.submit("{'player':'ada','score':101}").expect(422);
        await().untilAsserted(() -> assertThat(board.select(
                        "player, id, operator, score = 1.5, voided, JSON_VALUE(subscores, '$.wins'), JSON_VALUE(metadata, '$.map'), at = received_at",
                        "submissions",
                        ""))
                .containsExactly(List.of("Éder'); --", "m1", "increment", "1", "0", "20", "ü", "1")));
    }

    @Test
    void aSnapshotGivesLiveStandingsAndMovement() {
        TestBoard board = TestBoard.create("{'cadences':{'alltime':{},'daily':{}}}");
        board.fill(3);
        String page = "/periods/alltime/entries?include=movement";
        assertThat(board.read(page).toString()).doesNotContain("movement");
        String takenAt =
                board.post("/snapshot").expect(200).json().get("snapshotAt").asString();
        board.score("p1", 10);
        board.score("new", -1);

        assertThat(board.read(page)
                        .get("entries")
                        .valueStream()
                        .map(entry -> entry.path("movement").asString("none")))
                .containsExactly("2", "-1", "-1", "none");
        JsonNode standing = board.read("/periods/alltime/players/p1?include=movement");
        assertHas(standing, "{'movementSince':'" + takenAt + "'}");
        assertHas(standing.get("entry"), "{'movement':2}");
        assertHas(board.read("/stats"), "{'snapshotAt':'" + takenAt + "'}");
        board.archive("alltime");
        assertThat(board.select("cadence, player", "live_standings", "ORDER BY position"))
                .containsExactly(List.of("daily", "p3"), List.of("daily", "p2"), List.of("daily", "p1"));
    }

    @Test
    void snapshotsAreTakenFromTheDaysStartAndOnlyAfterAChange() {
        TestBoard board = TestBoard.create("{'dayStartsAt':'05:00','cadences':{'alltime':{}}}");
        board.fill(2);
        for (String time : List.of("03-11T04:59:00", "03-11T05:00:00", "03-12T05:00:00")) {
            moveTo(time);
            App.maintain();
        }
        assertThat(board.read("/stats").get("snapshotAt").asString()).endsWith("03-11T05:00:00Z");
    }

    @Test
    void verifyFindsWhatWasChangedBehindTheJournalsBack() {
        TestBoard board = TestBoard.create("{'shards':1,'cadences':{'alltime':{}}}");
        board.submit("{'player':'ada','score':1,'profile':{'a':1},'metadata':{'b':2}}")
                .expect(200);
        assertHas(board.post("/verify").json(), "{'entries':1,'differences':0}");
        App.REDIS.getKeys().deleteByPattern("*:" + board.name() + ":*:profiles_0");
        App.REDIS.getKeys().deleteByPattern("*:" + board.name() + ":*:metadata_0");
        assertHas(board.post("/verify").json(), "{'entries':1,'differences':2}");
    }

    @Test
    void aGapInTheJournalIsReportedWithItsSpan() {
        TestBoard board = TestBoard.create("{'shards':1,'cadences':{'alltime':{}}}");
        board.fill(3);
        board.post("/verify").expect(200);
        await().until(() -> board.read("/stats").get("journalLag").doubleValue() == 0);
        App.DATABASE.sql("DELETE FROM journal WHERE player = 'p2' AND board_id = "
                + board.current().incarnation());
        board.wipe();
        board.post("/accept-loss").expect(204);

        assertHas(board.page("alltime"), "{'total':2,'incomplete':true}");
        JsonNode events =
                App.ADMIN.get("/v1/events?types=*&board=" + board.name()).json().get("events");
        assertThat(texts(events, "type")).containsExactly("board.rebuilt", "data.lost");
        assertThat(Instant.parse(events.at("/1/from").asString()))
                .isBefore(Instant.parse(events.at("/1/to").asString()));
        assertThat(board.events()).isEmpty();
    }

    @Test
    void erasureReachesTheJournalAndTheSnapshotAndSurvivesARebuild() {
        TestBoard board = TestBoard.create("{'shards':3}");
        String secret = "{'player':'secret-id','score':2,'id':'m','metadata':{'m':'secret'},'profile':{'p':'secret'}}";
        board.fill(5);
        board.submit(secret).expect(200);
        board.post("/snapshot").expect(200);
        board.reshard(2);
        board.score("secret-id", 1);
        board.post("/players/secret-id/erase").expect(204);

        for (String query : List.of(
                "journal WHERE CONCAT_WS('', CAST(player AS BINARY), details, own_cells, other_cells)",
                "snapshot_block WHERE cells",
                "standing WHERE CONCAT_WS('', player, metadata)",
                "erasure WHERE player")) {
            assertThat(App.DATABASE.sql("SELECT 1 FROM " + query + " LIKE '%secret%'"))
                    .as(query)
                    .isEmpty();
        }
        board.wipe();
        board.post("/accept-loss").expect(204);
        assertHas(board.submit(secret).json(), "{'duplicate':true}");
        assertThat(board.standings("alltime")).hasSize(5);
        assertThat(board.page("alltime").has("incomplete")).isFalse();
    }

    @Test
    void oldRecordsGoOnlyOnceASnapshotCoversThem() {
        TestBoard board = TestBoard.create("{'keepSubmissions':'P2D','cadences':{'alltime':{}}}");
        board.fill(3);
        board.post("/snapshot").expect(200);
        board.score("later", 9);
        board.post("/verify").expect(200);
        await().until(() -> board.read("/stats").get("journalLag").doubleValue() == 0);
        App.DATABASE.sql(
                "UPDATE journal SET stamp = stamp - 3600000 * IF(player = 'p3', 47, 49), day = stamp DIV 86400000 WHERE board_id = "
                        + board.current().incarnation());
        App.bean(JournalExpiry.class).run(Long.MAX_VALUE);

        assertThat(board.select("player", "submissions", ""))
                .containsExactlyInAnyOrder(List.of("p3"), List.of("later"));
        board.wipe();
        board.post("/accept-loss").expect(204);
        assertThat(board.standings("alltime")).containsExactly("later=9", "p3=3", "p2=2", "p1=1");
    }

    @Test
    void aDeletedBoardLeavesNoRecordsOrBlocks() {
        TestBoard board = TestBoard.create("{}");
        board.fill(3);
        board.post("/snapshot").expect(200);
        long id = board.current().incarnation();
        board.delete("?force=true").expect(204);
        await().untilAsserted(() -> {
            App.bean(JournalExpiry.class).run(Long.MAX_VALUE);
            assertThat(App.DATABASE.sql(
                            "SELECT 1 FROM journal WHERE board_id = %d UNION SELECT 1 FROM snapshot_block WHERE board_id = %1$d"
                                    .formatted(id)))
                    .isEmpty();
        });
    }

    @Test
    void aFinishedImportIsStillADuplicateAfterOtherShardsAndALoss() {
        TestBoard board = TestBoard.create("{'shards':3,'cadences':{'alltime':{}}}");
        Supplier<JsonNode> send = () -> App.ADMIN
                .withHeader("Content-Type", "text/csv")
                .send(
                        "POST",
                        board.path() + "/imports?operator=increment&cadences=alltime",
                        BodyPublishers.ofString("player,score\na,1\nb,2\nc,3\nd,4\n"))
                .expect(200)
                .json();
        JsonNode periods = send.get().get("periods");
        for (int shards : List.of(5, 3, 2)) {
            board.reshard(shards);
            board.wipe();
            board.post("/accept-loss").expect(204);
            assertHas(send.get(), "{'duplicate':true,'rows':4}");
            assertThat(send.get().get("periods")).isEqualTo(periods);
        }
        assertThat(board.standings("alltime")).containsExactly("d=4", "c=3", "b=2", "a=1");
    }

    @Test
    void aPutThatLeavesShardsOutMatchesAny() {
        TestBoard board = TestBoard.unused("auto");
        board.put("", "{}").expect(201);
        assertHas(board.read(""), "{'shards':'auto','keepSubmissions':'P14D','snapshotEvery':'P1D'}");
        assertHas(board.read("/stats"), "{'shards':1}");
        board.reshard(4);
        board.put("", "{}").expect(200);
        assertProblem(board.put("", "{'shards':2}"), 409, "board-conflict");
        assertProblem(board.patch("", "{'shards':'many'}"), 400, "invalid-request");
        assertProblem(board.patch("", "{'snapshotEvery':'PT59S'}"), 400, "invalid-request");
    }
}
