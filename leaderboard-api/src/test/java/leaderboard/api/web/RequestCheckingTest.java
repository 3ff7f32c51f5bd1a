package leaderboard.api.web;

import static leaderboard.api.support.Replies.assertHas;
import static leaderboard.api.support.Replies.assertProblem;
import static leaderboard.api.support.Replies.texts;
import static leaderboard.testkit.ApiClient.encode;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.testkit.ApiClient;
import leaderboard.testkit.Reply;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RequestCheckingTest extends ServiceTest {
    private TestBoard board;

    @BeforeEach
    void createBoard() {
        board = TestBoard.create("{'shards':2,'cadences':{'alltime':{},'daily':{}}}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'score':1}                                              | player
            {'player':7,'score':1}                                   | player
            {'player':' a','score':1}                                | player
            {'player':'\\ud800','score':1}                           | player
            {'player':'a'}                                           | score
            {'player':'a','score':1.5}                               | score
            {'player':'a','score':true}                              | score
            {'player':'a','score':'NaN'}                             | score
            {'player':'a','score':9223372036854775808}               | score
            {'player':'a','score':1e999999999}                       | score
            {'player':'a','score':1,'score':2}                       | score
            {'player':'a','score':1,'scor':2}                        | scor
            {'player':'a','score':1,'operator':'add'}                | operator
            {'player':'a','score':1,'at':'YYYY-03-10T12:01:01Z'}     | at
            {'player':'a','score':1,'at':'YYYY-03-10T11:00:00'}      | at
            {'player':'a','score':1,'at':'0999-03-10T11:00:00Z'}     | at
            {'player':'a','score':1,'at':'YYYY-02-30T11:00:00Z'}     | at
            {'player':'a','score':1,'at':1700000000}                 | at
            {'player':'a','score':1,'tieTime':'2020-01-01T00:00:00Z'}| tieTime
            {'player':'a','score':1,'component':'x'}                 | component
            {'player':'a','score':1,'subscores':{'x':1}}             | subscores
            {'player':'a','score':1,'metadata':[]}                   | metadata
            {'player':'a','score':1,'profile':'x'}                   | profile
            {'player':'a','score':1,'cadences':[]}                   | cadences
            {'player':'a','score':1,'cadences':['often']}            | cadences
            {'player':'a','score':1,'id':''}                         | id
            {'player':'a','score':1} {}                              | JSON
            {'player':'a','score':1                                  | JSON
            []                                                       | object
            """)
    void aBadSubmissionNamesItsFieldAndChangesNothing(String body, String field) {
        assertInvalid(board.submit(dated(body)), field);
        assertHas(board.read("/periods"), "{'periods':[]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            alltime/entries?limit=0              | limit
            alltime/entries?limit=1001           | limit
            alltime/entries?limit=               | limit
            alltime/entries?limit=1&limit=2      | limit
            alltime/entries?offset=-1            | offset
            alltime/entries?offset=1.5           | offset
            alltime/entries?limt=1               | limt
            alltime/entries?cursor=abcd          | cursor
            alltime/entries?cursor=%25           | cursor
            alltime/entries?ranking=dense        | ranking
            alltime/entries?include=email        | include
            alltime/entries?minScore=low         | minScore
            alltime/entries?reward=gold          | reward
            alltime/players/a?around=101         | around
            alltime/players/%20a                 | player
            alltime/players/%FF                  | UTF-8
            alltime/players/a;b                  | %3B
            alltime/rank                         | score
            alltime/percentiles?top=0            | top
            alltime/percentiles?top=101          | top
            alltime/percentiles?top=1,,2         | top
            daily:2026-02-30/entries             | period
            daily:2026-2-3/entries               | period
            """)
    void aBadReadNamesItsParameter(String path, String parameter) {
        assertInvalid(board.get("/periods/" + path), parameter);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a/b", "/", "\\", "../..", "a;b", "%", "%2F", "a+b", "a b", "a:b", "{a}", "#?&=", "\"'", "...",
                "a.json", "😀", "*", "history"
            })
    void oddIdsWorkInEveryPath(String player) {
        String path = "/players/" + encode(player);
        board.score(player, 1);
        board.put(path + "/profile", "{'n':1}").expect(200);
        assertHas(board.read(path + "/profile"), "{'n':1}");
        assertThat(board.read("/periods/alltime" + path).at("/entry/player").asString())
                .isEqualTo(player);
        board.ban(player);
        assertThat(texts(board.read("/bans").get("bans"), "player")).containsExactly(player);
        board.delete("/bans/" + encode(player)).expect(204);
        assertThat(board.read(path).get("periods").size()).isEqualTo(2);
        board.delete(path).expect(204);
        assertThat(board.standings("alltime")).isEmpty();
    }

    @Test
    void sizesAreLimitedToTheByte() {
        board.submit(Map.of("player", "a", "score", 1, "metadata", document(1024), "profile", document(2048)))
                .expect(200);
        assertProblem(board.submit(Map.of("player", "a", "score", 1, "metadata", document(1025))), 413, "too-large");
        assertProblem(board.put("/players/a/profile", document(2049)), 413, "too-large");
        assertProblem(board.submit(Map.of("player", "a".repeat(3_000_000), "score", 1)), 413, "too-large");
        List<String> friends = IntStream.range(0, 1001).mapToObj(n -> "f" + n).toList();
        assertProblem(board.post("/periods/alltime/lookup", Map.of("players", friends)), 413, "too-large");
        assertThat(board.post("/periods/alltime/lookup", Map.of("players", friends.subList(0, 1000)))
                        .json()
                        .get("missing")
                        .size())
                .isEqualTo(1000);
        board.archive("alltime");
        assertThat((Object)
                        board.read("/periods/alltime/entries?include=metadata").at("/entries/0/metadata"))
                .isEqualTo(Reply.JSON.valueToTree(document(1024)));
    }

    @Test
    void extremeButValidNumbersAreAnswered() {
        board.fill(3);
        assertHas(board.read("/periods/alltime/entries?offset=2147483647"), "{'entries':[]}");
        assertHas(board.read("/periods/alltime/percentiles?top=0.0001").at("/percentiles/0"), "{'rank':1}");
        assertThat(board.get("/periods/alltime/percentiles?top=1e-999999999").status())
                .isIn(200, 400);
        assertThat(board.get("/periods/alltime/entries?offset=9223372036854775807")
                        .status())
                .isIn(200, 400);
        assertThat(board.post("/periods/alltime/lookup", "{'players':['p1','p1']}")
                        .json()
                        .get("entries")
                        .size())
                .isEqualTo(1);
        assertHas(board.page("daily:1000-01-01"), "{'total':0}");
        assertHas(board.page("daily:9999-12-30"), "{'total':0,'state':'open'}");
    }

    @Test
    void whatTheFrameworkRefusesIsAProblemToo() {
        assertProblem(App.ADMIN.get("/v1/nothing"), 404, "not-found");
        assertProblem(board.get("/scores"), 405, "method-not-allowed");
        assertProblem(
                App.ADMIN.withHeader("Content-Type", "text/plain").post(board.path() + "/scores", "{}"),
                415,
                "unsupported-media-type");
        assertProblem(board.get("/periods/alltime/players/a%00b"), 400, "invalid-request");
        assertProblem(App.ADMIN.put("/v1/boards/Upper", "{}"), 400, "invalid-request");
        assertProblem(App.ADMIN.put("/v1/boards/" + "a".repeat(65), "{}"), 400, "invalid-request");
        assertProblem(App.ADMIN.get("/v1/events?after=x"), 400, "invalid-request");
    }

    @Test
    void onlyTheRoutesOwnPathsAndMethodsReachThem() {
        board.score("ann", 5);
        Reply head = App.ADMIN.send("HEAD", board.path() + "/periods/alltime/entries", BodyPublishers.noBody());
        assertThat(head.expect(200).body()).isEmpty();
        assertThat(head.header("ETag")).isNotEmpty();
        assertHas(board.read("/p%65riods/alltime/players/%61nn").get("entry"), "{'player':'ann'}");
        assertThat(board.get("/scores").header("Allow")).isEqualTo("POST");
        for (String path : List.of("/periods/alltime/entries/", "/periods/alltime/players/", "/periods//entries")) {
            assertProblem(board.get(path), 404, "not-found");
        }
    }

    /** An object whose compact JSON has this many bytes, some of which SQL and JSON escape. */
    private static Map<String, String> document(int bytes) {
        return Map.of("k", "😀'\\" + "x".repeat(bytes - 15));
    }

    private static void assertInvalid(Reply reply, String named) {
        assertProblem(reply, 400, "invalid-request");
        assertThat(reply.json().get("detail").asString())
                .contains(named)
                .doesNotContain("java.", "jackson", "Exception");
    }

    @Test
    void commonSlipsAreToldWhatToSend() {
        TestBoard slips = TestBoard.create("{}");
        for (String at : List.of("1760000000000", "'1760000000000'", "1760000000")) {
            assertThat(slips.submit("{'player':'a','score':1,'at':" + at + "}")
                            .expect(400)
                            .body())
                    .contains("2025-10-09T08:53:20Z");
        }
        assertThat(slips.get("/periods/").expect(404).body()).contains("send '" + slips.path() + "/periods'");
    }

    @Test
    void jsonInAnotherCharsetIsRefusedUnlessItIsAscii() {
        ApiClient client = App.ADMIN.withHeader("Content-Type", "application/json; charset=GBK");
        String path = TestBoard.create("{}").path() + "/scores";
        client.post(path, Map.of("player", "ada", "score", 1)).expect(200);
        byte[] body = "{\"player\": \"谢平\", \"score\": 1}".getBytes(Charset.forName("GBK"));
        assertProblem(client.send("POST", path, BodyPublishers.ofByteArray(body)), 415, "unsupported-media-type");
    }
}
