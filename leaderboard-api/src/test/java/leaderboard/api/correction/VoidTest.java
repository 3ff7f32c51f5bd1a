package leaderboard.api.correction;

import static leaderboard.api.support.Replies.assertHas;
import static leaderboard.api.support.Replies.assertProblem;
import static leaderboard.api.support.Replies.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.service.correction.Voider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class VoidTest extends ServiceTest {
    private static final List<String> PERIODS = List.of("alltime", "daily", "daily:previous");

    /** One board gets every submission and voids some. The other never gets those. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            1 | 'tieBreak':'reached'
            2 | 'tieBreak':'joined','order':'asc','operator':'best'
            3 | 'components':['a','b']
            4 | 'tieBreak':'given'
            5 | 'subscores':[{'name':'wins'}]
            """)
    void aBoardEqualsOneThatNeverGotWhatWasVoided(long seed, String settings) {
        Random random = new Random(seed);
        String definition =
                "{" + settings + ",'shards':2,'lateWindow':'P2D','cadences':{'alltime':{'maxRanked':4},'daily':{}}}";
        TestBoard voided = TestBoard.create(definition);
        TestBoard clean = TestBoard.create(definition);
        List<Map<String, Object>> doomed = new ArrayList<>();
        for (int step = 0; step < 200; step++) {
            App.CLOCK.advance(Duration.ofSeconds(step == 100 ? 86_400 : 1));
            String player = "p" + random.nextInt(6);
            switch (random.nextInt(30)) {
                case 0 -> Stream.of(voided, clean).forEach(board -> board.ban(player));
                case 1, 2, 3 ->
                    Stream.of(voided, clean)
                            .forEach(board -> board.delete("/bans/" + player).expect(204));
                case 4 ->
                    Stream.of(voided, clean)
                            .forEach(board -> board.delete("/players/" + player).expect(204));
                case 5 -> voided.post("/trim").expect(200);
                case 6, 7, 8, 9, 10 -> voidOne(voided, doomed, random);
                default -> {
                    Map<String, Object> submission = submission(random, player, step, settings);
                    boolean taken = voided.submit(submission).status() == 200;
                    if (taken && random.nextInt(3) == 0) {
                        doomed.add(submission);
                    } else if (taken) {
                        clean.submit(submission).expect(200);
                    }
                }
            }
        }
        voided.reshard(3);
        while (!doomed.isEmpty()) {
            voidOne(voided, doomed, random);
        }
        IntStream.range(0, 6).forEach(i -> Stream.of(voided, clean).forEach(board -> board.delete("/bans/p" + i)));

        assertThat(contents(voided)).isEqualTo(contents(clean));
        voided.wipe();
        voided.post("/accept-loss").expect(204);
        assertThat(contents(voided)).isEqualTo(contents(clean));
    }

    private static Map<String, Object> submission(Random random, String player, int step, String settings) {
        Map<String, Object> submission = new HashMap<>(Map.of(
                "player",
                player,
                "id",
                "m" + step,
                "score",
                random.nextInt(7) - 2,
                "at",
                App.CLOCK.instant().minusSeconds(random.nextInt(20)).toString(),
                "operator",
                List.of("increment", "set", "best").get(random.nextInt(3))));
        if (random.nextBoolean()) {
            submission.put("metadata", Map.of("step", step));
        }
        if (settings.contains("components")) {
            submission.put("component", random.nextBoolean() ? "a" : "b");
        }
        if (settings.contains("given")) {
            submission.put(
                    "tieTime",
                    App.CLOCK.instant().minusSeconds(random.nextInt(99)).toString());
        }
        if (settings.contains("wins")) {
            submission.put("subscores", Map.of("wins", random.nextInt(3)));
        }
        return submission;
    }

    private static void voidOne(TestBoard board, List<Map<String, Object>> doomed, Random random) {
        if (!doomed.isEmpty()) {
            Map<String, Object> one = doomed.remove(random.nextInt(doomed.size()));
            assertHas(
                    board.post("/void", Map.of("player", one.get("player"), "ids", List.of(one.get("id"))))
                            .expect(200)
                            .json(),
                    "{'voided':1,'players':1}");
        }
    }

    private static List<String> contents(TestBoard board) {
        board.post("/trim").expect(200);
        return PERIODS.stream()
                .map(period ->
                        board.get("/periods/" + period + "/export").expect(200).body())
                .toList();
    }

    @Test
    void theListExplainsATotalAndItsRefsVoid() {
        TestBoard board = TestBoard.create("{'decimals':1,'cadences':{'alltime':{},'daily':{}}}");
        board.submit("{'player':'ada','score':10.5,'id':'m1','metadata':{'map':'ü'}}")
                .expect(200);
        board.submit(dated("{'player':'ada','score':100,'at':'YYYY-03-01T00:00:00Z'}"))
                .expect(200);

        JsonNode page = board.read("/players/ada/submissions?limit=1");
        assertThat(page.at("/submissions/0/periods"))
                .isEqualTo(
                        json(
                                dated(
                                        "[{'period':'alltime','status':'applied','score':110.5},{'period':'daily:YYYY-03-01','status':'closed'}]")));
        assertHas(
                board.read("/players/ada/submissions?cursor=" + page.get("next").asString())
                        .at("/submissions/0"),
                "{'id':'m1','score':10.5,'metadata':{'map':'ü'},'voided':false}");

        Map<String, Object> request =
                Map.of("refs", List.of(page.at("/submissions/0/ref").asString()));
        assertHas(board.post("/void", request).json(), "{'voided':1}");
        assertHas(board.post("/void", request).json(), "{'voided':0}");
        assertThat(board.standings("alltime")).containsExactly("ada=10.5");
        assertThat(board.select("voided", "submissions", "ORDER BY received_at"))
                .containsExactly(List.of("0"), List.of("1"));
    }

    @Test
    void anHourAndAnImportAreVoidedWhileAPlayerGoesOnScoring() {
        TestBoard board = TestBoard.create("{'cadences':{'alltime':{}}}");
        board.fill(300);
        moveTo("03-10T13:30:00");
        board.fill(1500);
        moveTo("03-10T15:00:00");
        String id = App.ADMIN
                .withHeader("Content-Type", "text/csv")
                .send(
                        "POST",
                        board.path() + "/imports?operator=set&cadences=alltime",
                        BodyPublishers.ofString("player,score\np2,77\nnew,5\n"))
                .expect(200)
                .json()
                .get("id")
                .asString();
        AtomicBoolean scoring = new AtomicBoolean(true);
        CompletableFuture<Long> added = CompletableFuture.supplyAsync(
                () -> Stream.generate(() -> board.score("p1", 1))
                                .takeWhile(_ -> scoring.get())
                                .count()
                        + 1,
                Thread::startVirtualThread);

        assertHas(
                board.post(
                                "/void",
                                dated("{'receivedFrom':'YYYY-03-10T13:00:00Z','receivedTo':'YYYY-03-10T14:00:00Z'}"))
                        .json(),
                "{'voided':1500,'players':1500}");
        assertHas(board.post("/void", Map.of("import", id)).json(), "{'voided':2}");

        scoring.set(false);
        long total = 1 + added.join();
        assertThat(board.standings("alltime")).hasSize(300).contains("p2=2", "p300=300", "p1=" + total);
        assertHas(board.post("/verify").json(), "{'differences':0}");
    }

    @Test
    void aVoidThatFailsHalfWayIsFinishedByTheJob() {
        TestBoard board = TestBoard.create("{'cadences':{'alltime':{}}}");
        board.fill(20);
        moveTo("03-10T13:00:00");
        board.fill(20);
        App.DATABASE.sql("CREATE TRIGGER crash BEFORE UPDATE ON void_run FOR EACH ROW SIGNAL SQLSTATE '45000'");
        board.post("/void", dated("{'receivedFrom':'YYYY-03-10T13:00:00Z','receivedTo':'YYYY-03-10T14:00:00Z'}"))
                .expect(504);
        App.DATABASE.sql("DROP TRIGGER crash");
        assertHas(board.read("/stats"), "{'voiding':{'voided':0,'total':20}}");
        board.fill(20);

        App.bean(Voider.class).finishAbandoned();

        assertThat(board.standings("alltime"))
                .isEqualTo(IntStream.rangeClosed(1, 20)
                        .mapToObj(n -> "p" + n + "=" + 2 * n)
                        .toList()
                        .reversed());
    }

    @Test
    void whatIsTooOldOrUnclearOrUnexplainedIsLeftAlone() {
        TestBoard board = TestBoard.create("{'keepSubmissions':'P1D','cadences':{'alltime':{}}}");
        board.submit("{'player':'ada','score':1,'id':'old'}").expect(200);
        moveTo("03-12T12:00:00");
        Stream.of(1, 2, 4).forEach(score -> board.score("bo", score));
        board.read("/players/bo/submissions");
        await().until(() -> board.read("/stats").get("journalLag").doubleValue() == 0);
        App.DATABASE.sql("DELETE FROM journal WHERE player = 'bo' AND score = 2");

        assertThat(board.post("/void", "{'player':'ada','ids':['old']}")
                        .expect(409)
                        .body())
                .contains("keepSubmissions");
        for (String unclear : List.of(
                "{}",
                "{'ids':['a']}",
                "{'player':'bo','ids':[]}",
                "{'refs':['x']}",
                dated("{'receivedFrom':'YYYY-03-12T00:00:00Z'}"))) {
            assertProblem(board.post("/void", unclear), 400, "invalid-request");
        }
        assertHas(board.post("/void", "{'player':'bo'}").json(), "{'voided':0,'skippedPlayers':1}");
        assertThat(board.standings("alltime")).containsExactly("bo=7", "ada=1");
    }
}
