package leaderboard.e2e.console;

import static leaderboard.e2e.console.Browser.soon;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import leaderboard.testkit.ApiClient;
import leaderboard.testkit.Database;
import leaderboard.testkit.Project;
import leaderboard.testkit.RedisServer;
import leaderboard.testkit.Servers;
import leaderboard.testkit.Service;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The console of the packaged jar, as an operator uses it. */
class ConsoleTest {
    private static final String ADMIN_KEY = "console-admin-0123456789abcdef0123";
    private static final String READ_KEY = "console-reader-0123456789abcdef012";
    private static final String STANDINGS = ".split > .card tbody tr";
    private static final String ALL_TIME = "{\"cadences\": {\"alltime\": {}}}";

    @TempDir
    static Path files;

    private static RedisServer redis;
    private static Database database;
    private static Service service;
    private static ApiClient api;
    private static Browser browser;

    @BeforeAll
    static void start() {
        redis = RedisServer.start();
        database = Servers.newDatabase();
        var environment = new HashMap<>(database.environment());
        environment.putAll(Map.of(
                "LEADERBOARD_REDIS_URL",
                redis.url(),
                "LEADERBOARD_ADMIN_KEY",
                ADMIN_KEY,
                "LEADERBOARD_KEYS_0_KEY",
                READ_KEY,
                "LEADERBOARD_KEYS_0_ROLE",
                "read"));
        service = Service.launch(Project.jar(), environment);
        browser = new Browser(files);
        service.awaitReady();
        api = service.client();
    }

    @AfterAll
    static void stop() {
        browser.close();
        service.close();
        redis.close();
    }

    /** Catches script errors and anything that the content security policy blocked. API refusals are expected. */
    @AfterEach
    void signOutWithACleanLog() {
        browser.script("sessionStorage.clear()");
        assertThat(browser.log()).allMatch(line -> line.contains("/v1/") && line.contains("Failed to load resource"));
    }

    @Test
    void refusesAWrongKeyAndKeepsARightOneOnlyUntilSignOut() {
        open("board=missing", "wrong");
        browser.shows("[role=alert]", "does not know that key");
        browser.submit("key", ADMIN_KEY);
        browser.shows("main", "No such board");
        assertThat(browser.script("return JSON.stringify(localStorage) + document.cookie + location")
                        .toString())
                .doesNotContain(ADMIN_KEY);

        browser.click("Sign out");
        browser.lists("h1", "Sign in");
        assertThat(browser.script("return sessionStorage.length")).isEqualTo(0L);
    }

    @Test
    void createsABoardAndFindsItByFilter() {
        board("other", ALL_TIME);
        open("", ADMIN_KEY);
        browser.click("New board");
        browser.fill("board", "laps");
        browser.click("Lower is better");
        browser.fill("decimals", "3");
        browser.submit("timeZone", "Mars/Olympus");
        browser.shows("[role=alert]", "timeZone");
        browser.fill("further", "{\"maxScore\": 9007199254740.993}");
        browser.submit("timeZone", "Europe/Oslo");
        browser.shows("main", "No scores yet");
        assertThat(api.get("/v1/boards/laps").body())
                .contains("\"asc\"", "\"best\"", "Europe/Oslo", "9007199254740.993");

        browser.click("Boards");
        browser.shows("tbody", "laps", "other");
        browser.press("/", "LAP");
        browser.lists("tbody a", "laps");
    }

    @Test
    void showsScoresExactlyAndUsersTextAsText() {
        String player = "<img src=x>  a/b?c#d&e=%2F+;\\";
        board("exact", "{\"decimals\": 2}");
        api.post(
                        "/v1/boards/exact/scores",
                        Map.of(
                                "player",
                                player,
                                "score",
                                "92233720368547758.07",
                                "profile",
                                Map.of("nickname", "<b>Ada</b>")))
                .expect(200);
        score("exact", "low", "-92233720368547758.08");
        open("board=exact", ADMIN_KEY);
        browser.lists(STANDINGS + " .numeric", "92,233,720,368,547,758.07", "-92,233,720,368,547,758.08");
        browser.lists(STANDINGS + " bdi", player, "<b>Ada</b>", "low");

        browser.click(player);
        browser.shows("aside", player, "#1 of 2");
        browser.lacks("main img, main b");
        browser.submit("player", "..");
        browser.shows("aside", "not a valid id");
    }

    @Test
    void updatesByItselfAndKeepsItsDataAndFocusThroughAnOutage() {
        board("moving", ALL_TIME);
        score("moving", "ada", "10");
        open("board=moving", ADMIN_KEY);
        browser.lists(STANDINGS, "1 ada 10");
        browser.script("document.querySelector('tbody a').focus()");

        setOffline(true);
        browser.shows("main", "Out of date", "1 ada 10");
        score("moving", "bob", "20");
        setOffline(false);
        browser.lists(STANDINGS, "1 bob 20", "2 ada 10");
        browser.lacks(".notice");
        browser.lists(":focus", "ada");
    }

    @Test
    void pagesJumpsAndSearchesByKeyboard() {
        players("keys", 100);
        open("board=keys", ADMIN_KEY);
        browser.shows(".pager", "1–20 of 100");
        browser.press("n");
        browser.shows(".pager", "21–40 of 100");
        browser.press("r", "77", Keys.ENTER);
        browser.lists(STANDINGS + "[aria-current]", "77 p77 923");

        browser.press(Keys.ESCAPE, "/", "p50", Keys.ENTER);
        browser.lists("aside tbody a", "p48", "p49", "p50", "p51", "p52");
        browser.shows("aside", "#50 of 100, ahead of 50%", "Top 50% (rank 50): 950");
        browser.submit("player", "nobody");
        browser.shows("aside", "Not in this period");
    }

    @Test
    void readsArchivedPeriodsAndChartsRankHistory() {
        board("months", "{\"cadences\": {\"monthly\": {}}, \"lateWindow\": \"P40000D\"}");
        for (String month : List.of("2025-01", "2025-02")) {
            String at = month + "-15T00:00:00Z";
            api.post("/v1/boards/months/scores", Map.of("player", "ada", "score", 5, "at", at))
                    .expect(200);
            api.post(
                            "/v1/boards/months/scores",
                            Map.of("player", "bob", "score", month.endsWith("1") ? 9 : 1, "at", at))
                    .expect(200);
            String period = "/v1/boards/months/periods/monthly:" + month;
            api.post(period + "/close").expect(202);
            soon().untilAsserted(() ->
                    assertThat(api.get(period + "/entries").body()).contains("\"archived\""));
        }
        open("board=months", ADMIN_KEY);
        browser.click("monthly:2025-01");
        browser.lists(STANDINGS, "1 bob 9", "2 ada 5");
        browser.shows(".tiles", "archived");

        browser.click("ada");
        browser.has("[aria-label='Rank history'] canvas");
        browser.shows("figcaption", "monthly:2025-02: rank 1 of 2");
        browser.script("document.querySelector('.plot').focus()");
        browser.press(Keys.ARROW_LEFT);
        browser.shows("figcaption", "monthly:2025-01: rank 2 of 2");
    }

    @Test
    void bansOnlyAfterAConfirmationThatNamesThePlayer() {
        players("bans", 3);
        open("board=bans&player=p1", ADMIN_KEY);
        browser.click("Ban…");
        browser.lists("dialog h2", "Ban p1 from bans?");
        browser.press(Keys.ENTER);
        browser.lacks("dialog");
        assertThat(api.get("/v1/boards/bans/bans").json().get("bans")).isEmpty();

        browser.click("Ban…");
        browser.click("Ban player");
        browser.lists(STANDINGS, "1 p2 998", "2 p3 997");
        browser.click("Bans");
        browser.click("Lift the ban on p1");
        browser.click("Lift ban");
        browser.shows("main", "Nobody is banned");
        api.get("/v1/boards/bans/periods/alltime/players/p1").expect(200);
    }

    @Test
    void closesAPeriodByItsNameAndShowsTheArchivingProgress() throws SQLException {
        players("final", 3);
        open("board=final&page=periods", ADMIN_KEY);
        browser.click("Close alltime");
        browser.lists("dialog h2", "Close alltime of final?");
        browser.submit("confirmation", "yes");
        browser.shows("dialog [role=alert]", "Type alltime");

        try (var connection = database.connect();
                var statement = connection.createStatement()) {
            // Holds the copy up for as long as it takes to see it.
            statement.execute("LOCK TABLES standing READ");
            browser.submit("confirmation", "alltime");
            browser.shows("tbody", "sealed", "0 of 3 archived");
            browser.has("tbody progress[max='3']");
        }
        browser.lists("tbody .badge", "archived");
    }

    @Test
    void importsAFileAndExportsIt() throws IOException {
        board("files", ALL_TIME);
        open("board=files&page=import", ADMIN_KEY);
        browser.click("Keep the latest score");
        browser.fill("player", "driver");
        browser.press(Keys.TAB, Keys.TAB, Keys.TAB, Keys.SPACE);
        importFile("bad.csv", "driver,score\nada,1\nbob,lots\n");
        browser.shows("[role=alert]", "ine 3", "score");
        importFile("good.csv", "driver,score\nada,9007199254740993\nbob,2\n");
        browser.shows("main", "Read 2 rows", "2 of 2 rows");
        browser.has("tbody progress[value='2'][max='2']");

        browser.click("Standings");
        browser.click("Export CSV");
        soon().untilAsserted(() ->
                assertThat(files.resolve("files-alltime.csv")).content().contains("ada,9007199254740993"));
    }

    @Test
    void importsAnAmbiguousFileOnceToldHowToReadIt() throws IOException {
        board("unclear", "{\"decimals\": 3, \"cadences\": {\"alltime\": {}}}");
        open("board=unclear&page=import", ADMIN_KEY);
        browser.click("Keep the latest score");
        importFile("unclear.csv", "player;score;at\n'=a;1,234;03/04/2020\n");
        browser.shows("[role=alert]", "ambiguous");
        browser.click("Day first");
        browser.click("Comma");
        browser.script("document.querySelector('[name=escaped]').value = 'true'");
        browser.click("Import file");
        browser.shows("main", "Read 1 row");
        assertThat(api.get("/v1/boards/unclear/periods/alltime/export").body())
                .contains("\"=a\"", "1.234", "2020-04-03");
    }

    @Test
    void chartsShardsInLightAndDark() {
        players("shards", 50);
        open("board=shards&page=shards", ADMIN_KEY);
        browser.shows(".tiles", "Members 50");
        browser.has("[aria-label='Members per shard'] canvas");
        browser.has("[aria-label='Bytes per shard'] canvas");

        String paint = "return document.querySelector('canvas').toDataURL()";
        browser.click("Light");
        Object light = browser.script(paint);
        browser.click("Dark");
        assertThat(browser.script("return getComputedStyle(document.body).colorScheme"))
                .isEqualTo("dark");
        soon().until(() -> !browser.script(paint).equals(light));
    }

    @Test
    void offersAReadKeyOnlyWhatItMayDo() {
        players("reader", 2);
        open("board=reader&player=p1", READ_KEY);
        browser.lists(STANDINGS, "1 p1 999", "2 p2 998");
        browser.shows("aside", "#1 of 2");
        browser.lists(".tabs a", "Standings", "Periods", "Definition");
        browser.lacks(".danger, .failed");

        browser.open(service.url() + "/#/?board=reader&page=shards");
        browser.shows("main", "needs an admin key");
    }

    private static void open(String view, String key) {
        browser.open(service.url() + "/#/?" + view);
        browser.submit("key", key);
    }

    private static void importFile(String name, String content) throws IOException {
        browser.fill("file", Files.writeString(files.resolve(name), content).toString());
        browser.click("Import file");
    }

    private static void setOffline(boolean offline) {
        browser.devTools("Network.enable", Map.of());
        browser.devTools(
                "Network.emulateNetworkConditions",
                Map.of("offline", offline, "latency", 0, "downloadThroughput", -1, "uploadThroughput", -1));
    }

    private static void board(String id, String definition) {
        api.put("/v1/boards/" + id, definition).expect(201);
    }

    private static void score(String board, String player, String score) {
        api.post("/v1/boards/" + board + "/scores", Map.of("player", player, "score", score))
                .expect(200);
    }

    /** A new board on which player pN has rank N and score 1000 − N. */
    private static void players(String board, int count) {
        board(board, ALL_TIME);
        var submissions = IntStream.rangeClosed(1, count)
                .mapToObj(rank -> Map.of("board", board, "player", "p" + rank, "score", 1000 - rank))
                .toList();
        api.post("/v1/scores", Map.of("submissions", submissions)).expect(200);
    }
}
