package leaderboard.e2e.console;

import static leaderboard.e2e.console.Browser.soon;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import leaderboard.testkit.ApiClient;
import org.junit.jupiter.api.Test;

/** Signing in, roles, keys and webhooks. */
abstract class AccessChecks extends Checks {
    @Test
    void refusesAWrongKeyAndKeepsARightOneOnlyUntilSignOut() {
        signIn("board=missing", "wrong");
        browser.refuses("key", "does not know that key");
        browser.submit("key", Stack.ADMIN_KEY);
        browser.shows("main", "No such board");
        assertThat(browser.script("return JSON.stringify(localStorage) + document.cookie + location")
                        .toString())
                .doesNotContain(Stack.ADMIN_KEY);

        browser.load(stack.service.url());
        browser.shows(".who", "Signed in as admin");
        browser.has("nav a[href='/swagger-ui.html']");
        browser.click("Sign out");
        browser.lists("h1", "Sign in");
        assertThat(browser.script("return sessionStorage.length")).isEqualTo(0L);
    }

    @Test
    void offersAReadKeyOnlyWhatItMayDo() {
        createBoard(ALL_TIME + ", 'groups': {'region': {}}");
        scorePlayers(2);
        signIn("board=" + board + "&player=p1", newKey("reader", "read"));
        browser.shows("aside", "#1 of 2");
        browser.shows(".who", "reader read, some boards");
        browser.lists(".top-bar nav a", "Boards", "API");
        browser.lists(".tabs a", "Standings", "Players", "Periods", "Definition");
        browser.lacks(".danger, .failed");

        browser.click("Player page");
        browser.shows("main", "Add 999", "Only an admin key sees bans");
        browser.lacks("main button, .failed");
        browser.click("Definition");
        browser.shows("main", "A higher score is better");
        browser.lacks("main :is(button, .button)");
        visit("board=" + board + "&page=edit");
        browser.shows("main", "This key cannot open this page");
        browser.click("Boards");
        browser.lists("tbody .name", board);
        browser.lacks("main .button");
    }

    @Test
    void offersAnAdminOfSomeBoardsNothingThatReachesFurther() {
        createBoard(ALL_TIME);
        scorePlayers(1);
        signIn("board=" + board + "&player=p1", newKey("moderator", "admin"));
        browser.lists(".top-bar nav a", "Boards", "Audit trail", "API");
        browser.click("Ban…");
        browser.lists("[name=scope] option", "This board, " + board);
    }

    @Test
    void makesAKeyShowsItOnceAndRevokesIt() {
        signIn("page=keys", Stack.ADMIN_KEY);
        browser.click("New key");
        browser.submit("name", "Help Desk");
        browser.refuses("name", "must be 1 to 64");
        browser.fill("boards", "arena-*");
        browser.submit("name", "desk");
        browser.has(".secret");
        ApiClient desk = api.withKey(browser.texts(".secret").getFirst());
        assertThat(desk.get("/v1/me").expect(200).body()).contains("arena-*");

        browser.click("Done");
        browser.click("Revoke desk");
        browser.click("Revoke key");
        browser.shows("#toasts", "Revoked desk");
        desk.get("/v1/me").expect(401);
        browser.click("Audit trail");
        browser.shows("tbody", "admin Revoked the key desk", "admin Made the read key desk");
    }

    @Test
    void showsAWebhooksBacklogAndError() {
        String hooked = "/v1/boards/" + Stack.HOOKED_BOARD;
        api.put(hooked, json("{" + ALL_TIME + "}")).expect(201);
        api.post(hooked + "/scores", Map.of("player", "ada", "score", 1)).expect(200);
        api.post(hooked + "/periods/alltime/close?force=true").expect(202);
        soon().untilAsserted(() -> assertThat(api.get("/v1/webhooks").body()).contains("lastErrorAt"));

        signIn("page=webhooks", Stack.ADMIN_KEY);
        browser.shows("tbody", "127.0.0.1", Stack.HOOKED_BOARD, "1 event waiting", "Last error", "503");
    }
}
