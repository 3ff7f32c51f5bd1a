package leaderboard.api.score;

import static leaderboard.api.support.Replies.assertHas;
import static leaderboard.api.support.Replies.assertProblem;
import static leaderboard.api.support.Replies.json;
import static leaderboard.api.support.Replies.texts;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.IsoFields;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.api.support.Threads;
import leaderboard.service.job.MaintenanceJobs;
import leaderboard.testkit.ApiClient;
import leaderboard.testkit.Reply;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class SubmissionTest extends ServiceTest {
    @Test
    void oneSubmissionReachesEveryDefaultCadence() {
        TestBoard board = TestBoard.create("{}");
        board.score("bob", 110);
        board.score("ada", 100);
        JsonNode periods = board.post("/scores?rank=true", "{'player':'ada','score':'25'}")
                .expect(200)
                .json()
                .get("periods");
        String week =
                "weekly:%d-W%02d".formatted(year, LocalDate.of(year, 3, 10).get(IsoFields.WEEK_OF_WEEK_BASED_YEAR));
        assertThat(texts(periods, "period"))
                .containsExactly("alltime", dated("daily:YYYY-03-10"), week, dated("monthly:YYYY-03"));
        periods.forEach(period -> assertHas(period, "{'status':'applied','score':125,'previousScore':100,'rank':1}"));
    }

    @Test
    void theFirstSentWinsATieEvenWhenTheClockStandsStill() {
        TestBoard board = TestBoard.create("{}");
        board.score("z", 0);
        board.score("y", 0);
        board.submitAll(Stream.of("x", "w", "v")
                .map(player -> Map.of("player", player, "score", 0))
                .toList());
        assertThat(board.standings("alltime")).containsExactly("z=0", "y=0", "x=0", "w=0", "v=0");
    }

    @Test
    void boundsApplyToOneSubmissionAndARefusalKeepsItsId() {
        TestBoard board = TestBoard.create("{'decimals':1,'minScore':-1,'maxScore':10.5}");
        assertProblem(board.submit("{'player':'ada','score':10.6,'id':'a'}"), 422, "score-out-of-range");
        assertProblem(board.submit("{'player':'ada','score':-1.1,'id':'a'}"), 422, "score-out-of-range");
        board.submit("{'player':'ada','score':10.50,'id':'a'}").expect(200);
        board.submit("{'player':'ada','score':10.5,'at':null}").expect(200);
        board.score("ada", -1);
        assertThat(board.standings("alltime")).containsExactly("ada=20");
    }

    @Test
    void anIdIsRememberedAcrossMidnightAndReportsTheOriginalPeriods() {
        TestBoard board = TestBoard.create("{'cadences':{'daily':{}}}");
        moveTo("03-10T23:59:59");
        board.submit("{'player':'ada','score':5,'id':'m'}").expect(200);
        for (String time : List.of("03-11T00:00:01", "03-11T23:59:58")) {
            moveTo(time);
            App.sweep();
            JsonNode again = App.ADMIN
                    .withHeader("Idempotency-Key", "m")
                    .post(board.path() + "/scores", json("{'player':'ada','score':5.0}"))
                    .expect(200)
                    .json();
            assertHas(again, "{'duplicate':true}");
            assertHas(again.at("/periods/0"), dated("{'period':'daily:YYYY-03-10','status':'unchanged','score':5}"));
            assertThat(board.standings("daily")).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"PT1H,PT1H", "PT1H,P2D", "P2D,PT1H", "PT7M,PT11M"})
    void anIdOutlivesItsWindowWhateverElseHappens(Duration first, Duration second) {
        TestBoard board = TestBoard.create("{'shards':1,'cadences':{'alltime':{}},'dedupeWindow':'" + first + "'}");
        Map<String, Instant> sentAt = new HashMap<>();
        Duration shorter = Collections.min(List.of(first, second));
        for (int step = 0; step < 16; step++) {
            if (step == 7) {
                board.patch("", "{'dedupeWindow':'" + second + "'}").expect(200);
            }
            board.submit("{'player':'ada','score':1,'id':'" + step + "'}").expect(200);
            sentAt.put(Integer.toString(step), App.CLOCK.instant());
            App.CLOCK.advance(shorter.dividedBy(3).minusSeconds(1));
            App.bean(MaintenanceJobs.class).tidy();
            sentAt.values().removeIf(at -> !at.plus(shorter).isAfter(App.CLOCK.instant()));
            board.submitAll(sentAt.keySet().stream()
                    .map(id -> Map.of("player", "ada", "score", 1, "id", id))
                    .toList());
        }
        assertThat(board.standings("alltime")).containsExactly("ada=16");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'score':6",
                "'score':5,'subscores':{'a':1}",
                "'score':5,'operator':'best'",
                "'score':5,'at':'YYYY-03-10T11:00:00Z'"
            })
    void anIdCannotBeReusedForAnotherScore(String other) {
        TestBoard board = TestBoard.create("{'subscores':[{'name':'a'}]}");
        board.submit("{'player':'ada','id':'m','score':5}").expect(200);
        assertProblem(board.submit(dated("{'player':'ada','id':'m'," + other + "}")), 409, "id-reused");
        assertHas(board.submit("{'player':'bob','id':'m','score':1}").json(), "{'duplicate':false}");
        assertThat(board.standings("alltime")).containsExactly("ada=5", "bob=1");
    }

    @Test
    void aRetryAfterItsEntriesHaveGoneChangesNothing() {
        TestBoard board = TestBoard.create("{'lateWindow':'PT0S','cadences':{'alltime':{},'minutely':{},'yearly':{}}}");
        String score = "{'player':'ada','score':5,'id':'m'}";
        board.submit(score).expect(200);
        moveTo("03-10T12:05:00");
        App.sweep();
        board.delete("/players/ada").expect(204);
        board.patch("", "{'maxScore':1,'cadences':{'yearly':null}}").expect(200);
        assertHas(board.submit(score).expect(200).json(), "{'duplicate':true}");
        assertThat(board.standings("alltime")).isEmpty();
    }

    @Test
    void aRetryIsADuplicateEvenWhenANewScoreWouldBeRefused() {
        TestBoard board = TestBoard.create("{'rateLimit':{'submissions':1,'per':'P1D'},'cadences':{'daily':{}}}");
        String score = dated("{'player':'ada','score':5,'id':'m','at':'YYYY-03-10T12:00:00Z'}");
        board.submit(score).expect(200);
        assertHas(board.submit(score).expect(200).json(), "{'duplicate':true}");
        board.ban("ada");
        moveTo("03-11T06:00:00");
        App.sweep();
        assertHas(board.submit(score).expect(200).json(), "{'duplicate':true}");
    }

    @Test
    void metadataIsKeptOnlyWhenTheScoreApplies() {
        TestBoard board = TestBoard.create("{'operator':'set'}");
        board.submit("{'player':'ada','score':5,'metadata':{'car':'red'}}").expect(200);
        board.submit("{'player':'ada','score':5,'metadata':{'car':'blue'}}").expect(200);
        board.score("ada", 6);
        assertHas(
                board.read("/periods/daily/players/ada?include=metadata").get("entry"),
                "{'score':6,'metadata':{'car':'red'}}");
    }

    @Test
    void aSubmissionCanChooseItsCadences() {
        TestBoard board = TestBoard.create("{}");
        board.submit("{'player':'ada','score':5,'cadences':['monthly']}").expect(200);
        assertThat(texts(board.read("/periods").get("periods"), "period")).containsExactly(dated("monthly:YYYY-03"));
    }

    @Test
    void oneBadItemOfABatchStopsNoOther() {
        TestBoard board = TestBoard.create("{'cadences':{'alltime':{},'daily':{}}}");
        String items = dated("""
                {'submissions':[{'board':'B','player':'a','score':1}, {'board':'none','player':'a','score':1},
                {'board':'B','player':'a','score':1.5}, 7, {'board':'B','player':'a','score':1,'extra':1},
                {'board':'B','player':'a','score':2,'at':'YYYY-03-01T00:00:00Z'}]}""");
        JsonNode reply = App.ADMIN
                .post("/v1/scores", json(items.replace("B", board.name())))
                .expect(200)
                .json();
        assertHas(reply, "{'failed':4,'partial':1}");
        assertThat(reply.get("results")
                        .valueStream()
                        .map(result -> result.at("/error/status").asInt(200)))
                .containsExactly(200, 404, 400, 400, 400, 200);
        assertThat(board.standings("alltime")).containsExactly("a=3");
    }

    @Test
    void anItemPastTheParsersLimitsFailsAlone() {
        TestBoard board = TestBoard.create("{}");
        String item = "{\"board\":\"" + board.name() + "\",\"player\":\"a\",\"score\":%s}";
        String items = String.join(
                ",",
                item.formatted("9".repeat(2000)),
                item.formatted("[".repeat(50) + "]".repeat(50)),
                item.formatted(7));
        assertHas(
                App.ADMIN
                        .post("/v1/scores", "{\"submissions\":[" + items + "]}")
                        .expect(200)
                        .json(),
                "{'failed':2}");
        assertThat(board.standings("alltime")).containsExactly("a=7");
    }

    @Test
    void aBatchHoldsTenThousand() {
        TestBoard board = TestBoard.create("{'cadences':{'alltime':{}}}");
        Map<String, Object> item = Map.of("board", board.name(), "player", "ada", "score", 1);
        assertProblem(
                App.ADMIN.post("/v1/scores", Map.of("submissions", Collections.nCopies(10_001, item))),
                413,
                "too-large");
        board.submitAll(Collections.nCopies(10_000, item));
        assertThat(board.standings("alltime")).containsExactly("ada=10000");
    }

    @Test
    void racingRetriesCountOnce() {
        TestBoard board = TestBoard.create("{}");
        AtomicInteger originals = new AtomicInteger();
        Threads.race(
                8,
                _ -> IntStream.range(0, 40).forEach(id -> {
                    JsonNode reply = board.submit("{'player':'ada','score':1,'id':'" + id + "'}")
                            .expect(200)
                            .json();
                    originals.addAndGet(reply.get("duplicate").booleanValue() ? 0 : 1);
                }));
        assertThat(originals).hasValue(40);
        assertThat(board.standings("weekly")).containsExactly("ada=40");
    }

    @Test
    void rateLimitsCountEachPlayerInFixedWindows() {
        TestBoard board = TestBoard.create("{'rateLimit':{'submissions':2,'reads':1,'per':'PT1M'}}");
        ApiClient viewer = App.ADMIN.withHeader("X-Viewer", "ada");
        String top = board.path() + "/periods/daily/entries";
        for (String minute : List.of("03-10T12:00", "03-10T12:01")) {
            moveTo(minute + ":00");
            board.score("ada", 1);
            board.score("ada", 1);
            board.score("bob", 1);
            viewer.get(top).expect(200);
            moveTo(minute + ":45");
            for (Reply refused : List.of(board.submit("{'player':'ada','score':1}"), viewer.get(top))) {
                assertProblem(refused, 429, "rate-limited");
                assertThat(refused.header("Retry-After")).isEqualTo("15");
            }
            App.ADMIN.withHeader("X-Viewer", "bob").get(top).expect(200);
        }
        assertThat(board.standings("daily")).containsExactly("ada=4", "bob=2");
    }
}
