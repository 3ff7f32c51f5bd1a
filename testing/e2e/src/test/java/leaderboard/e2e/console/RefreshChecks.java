package leaderboard.e2e.console;

import static leaderboard.e2e.console.Browser.soon;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** What must survive a refresh, and what is shown while the service does not answer. */
abstract class RefreshChecks extends Checks {
    @InEachBrowser
    void keepsScrollFocusAndSelectionWhileRanksChange(Engine engine) {
        use(engine);
        String wide = "a".repeat(60);
        createBoard(ALL_TIME + ", 'subscores': [{'name': '%1$s1'}, {'name': '%1$s2'}]".formatted(wide));
        scorePlayers(3);
        open("");
        browser.lists(STANDINGS + " a", "p1", "p2", "p3");
        browser.script("""
                const [first, , third] = document.querySelectorAll('tbody a');
                first.focus();
                getSelection().selectAllChildren(third);
                document.querySelector('.table').scrollLeft = 40;
                """);

        score("p3", 20);
        score("p2", 10);
        browser.lists(STANDINGS + " a", "p3", "p2", "p1");
        browser.lists(":focus", "p1");
        assertThat(browser.script("return getSelection().toString()")).isEqualTo("p3");
        assertThat(browser.script("return document.querySelector('.table').scrollLeft"))
                .isEqualTo(40L);
    }

    @InEachBrowser
    void aClickLandsOnTheRowThatWasPressed(Engine engine) {
        use(engine);
        createBoard(ALL_TIME);
        scorePlayers(3);
        open("period=alltime");
        browser.has("figcaption");
        var release = browser.pressDownOn("p3");

        score("p3", 20);
        browser.script("performance.clearResourceTimings(); window.scoredAt = performance.now()");
        browser.refreshData();
        String reloaded =
                "return performance.getEntriesByType('resource').some((call) => call.startTime >= scoredAt && call.name.includes('limit=20&'))";
        soon().until(() -> browser.script(reloaded).equals(true));
        release.perform();
        browser.shows("aside", "p3", "#1 of 3");
    }

    @Test
    void keepsAChartsChosenPoint() {
        createBoard(ALL_TIME);
        scorePlayers(100);
        open("");
        browser.focus(".plot");
        browser.press(Keys.ARROW_LEFT);
        browser.lists("figcaption", "Top 45% (rank 45): 955");

        score("p100", 500);
        browser.refreshData();
        browser.lists("figcaption", "Top 45% (rank 45): 956");
        browser.has(".plot:focus");
    }

    @InEachBrowser
    void warnsOfAStalledRedisAndTurnsThePageOnceItIsBack(Engine engine) {
        use(engine);
        createBoard(ALL_TIME);
        scorePlayers(30);
        open("period=alltime");
        browser.shows(".pager", "1–20 of 30");

        stack.redis.freeze();
        try {
            browser.click("Next");
            browser.shows(".split > .card", "Out of date since", "Try now", "1 p1 999");
        } finally {
            stack.redis.thaw();
        }
        browser.shows(".pager", "21–30 of 30");
        browser.lacks(".stale");
    }

    @Test
    void retriesAPageThatWasTurnedWhileOffline() {
        createBoard(ALL_TIME);
        scorePlayers(30);
        open("period=alltime");
        browser.shows(".pager", "1–20 of 30");

        setOffline(true);
        try {
            browser.click("Next");
            browser.shows(".split > .card", "did not answer", "1 p1 999");
        } finally {
            setOffline(false);
        }
        browser.shows(".pager", "21–30 of 30");
    }

    @Test
    void keepsTextThatIsTypedWhileAPageLoads() {
        createBoard(ALL_TIME);
        scorePlayers(1);
        signIn("", Stack.ADMIN_KEY);
        browser.shows("tbody", board);

        stack.redis.freeze();
        try {
            visit("board=" + board);
            browser.fill("search", "half");
            browser.lacks(STANDINGS);
        } finally {
            stack.redis.thaw();
        }
        browser.lists(STANDINGS, "1 p1 999");
        browser.press("way");
        assertThat(browser.script("return document.querySelector('[name=search]').value"))
                .isEqualTo("halfway");
    }

    private void setOffline(boolean offline) {
        browser.devTools("Network.enable", Map.of());
        browser.devTools(
                "Network.emulateNetworkConditions",
                Map.of("offline", offline, "latency", 0, "downloadThroughput", -1, "uploadThroughput", -1));
    }
}
