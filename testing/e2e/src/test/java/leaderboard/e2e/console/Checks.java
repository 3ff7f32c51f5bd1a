package leaderboard.e2e.console;

import static leaderboard.e2e.console.Browser.soon;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import leaderboard.testkit.ApiClient;
import org.junit.jupiter.api.AfterEach;

/** What the console's checks share. Each has a board of its own, in a game of the same name. */
abstract class Checks {
    static final String STANDINGS = ".split > .card tbody tr";
    static final String ALL_TIME = "'cadences': {'alltime': {}}";

    /** Lets months long past take scores, so that no check depends on today's date. */
    static final String ANY_MONTH = "'lateWindow': 'P40000D'";

    private static final AtomicInteger boards = new AtomicInteger();

    static Stack stack;

    final String board = "board" + boards.incrementAndGet() + "x";
    final String path = "/v1/boards/" + board;
    final ApiClient api = stack.service.client();
    Browser browser = stack.browser(Engine.CHROMIUM);

    /** Catches script errors and anything that the content security policy blocked. The API's refusals are expected. */
    @AfterEach
    void leaveWithACleanLog() {
        // Signing out by script also works under a dialog. It resets the console, so the page is loaded only once.
        browser.script("document.querySelector('.top-bar > button')?.click()");
        browser.lists("h1", "Sign in");
        assertThat(browser.log()).allMatch(line -> line.contains("/v1/") && line.contains("Failed to load resource"));
    }

    void use(Engine engine) {
        browser = stack.browser(engine);
    }

    /** Signs in as the admin at a view of this check's board, such as {@code page=bans}. */
    void open(String view) {
        signIn("board=" + board + "&" + view, Stack.ADMIN_KEY);
    }

    void signIn(String route, String key) {
        visit(route);
        browser.submit("key", key);
    }

    /** Follows a link within the console. */
    void visit(String route) {
        browser.script("location.hash = '#/?' + arguments[0]", route);
    }

    /** JSON from text that has single quotes in place of double ones. */
    static String json(String text) {
        return text.replace('\'', '"');
    }

    /** The usual snapshot at midnight would add a column of movement to the standings. */
    void createBoard(String settings) {
        api.put(path, json("{'game': '" + board + "', 'snapshotEvery': 'P40000D', " + settings + "}"))
                .expect(201);
    }

    void score(String player, Object score) {
        score(player, score, Map.of());
    }

    void score(String player, Object score, Map<String, ?> more) {
        Map<String, Object> submission = new HashMap<>(more);
        submission.putAll(Map.of("player", player, "score", score));
        api.post(path + "/scores", submission).expect(200);
    }

    /** Gives player pN rank N and the score 1000 − N. */
    void scorePlayers(int count) {
        var submissions = IntStream.rangeClosed(1, count)
                .mapToObj(rank -> Map.of("board", board, "player", "p" + rank, "score", 1000 - rank))
                .toList();
        api.post("/v1/scores", Map.of("submissions", submissions)).expect(200);
    }

    void archive(String period) {
        api.post(path + "/periods/" + period + "/close?force=true").expect(202);
        soon().untilAsserted(() -> assertThat(
                        api.get(path + "/periods/" + period + "/entries").body())
                .contains("\"archived\""));
    }

    /** Returns the secret. */
    String newKey(String name, String role) {
        return api.post("/v1/keys", json("{'name': '%s', 'role': '%s', 'boards': ['%s']}".formatted(name, role, board)))
                .expect(201)
                .json()
                .get("key")
                .asString();
    }
}
