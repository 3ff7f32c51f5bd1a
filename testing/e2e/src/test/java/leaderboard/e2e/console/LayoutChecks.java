package leaderboard.e2e.console;

import static leaderboard.e2e.console.Browser.soon;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Narrow screens and themes. */
abstract class LayoutChecks extends Checks {
    /** The elements that reach past the screen, or that hide part of their content. */
    private static final String CUT_OFF = """
            return [...document.querySelectorAll('body *:not(.unseen, thead, thead *, input, select, option, pre, .plot *)')]
                .filter((element) => element.checkVisibility())
                .filter((element) => element.getBoundingClientRect().right > 390.5
                    || (getComputedStyle(element).overflowX !== 'visible' && element.scrollWidth > element.clientWidth + 1))
                .map((element) => element.outerHTML.slice(0, 100))
            """;

    @Test
    void cutsNothingOffAt390Pixels() {
        String player = "w".repeat(100);
        createBoard(
                "'decimals': 2, 'groups': {'guild': {}}, 'cadences': {'alltime': {'rewards': [{'name': 'gold', 'toRank': 1}]}}");
        score(
                player,
                "-92233720368547758.08",
                Map.of("profile", Map.of("nickname", "M".repeat(60)), "groups", Map.of("guild", "g".repeat(60))));
        api.put(path + "/bans/" + "b".repeat(100), Map.of("reason", "r".repeat(200)))
                .expect(200);
        var views = Map.of(
                "player=" + player,
                "#1 of 1",
                "page=player&player=" + player,
                "Score afterwards",
                "page=periods",
                "Taking scores",
                "page=bans",
                "No end",
                "page=import",
                "No recent imports",
                "page=audit",
                "Created the board",
                "page=storage",
                "Bytes per shard",
                "page=definition",
                "Archived for ever",
                "page=edit",
                "Review changes");

        browser.devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 390, "height", 800, "deviceScaleFactor", 1, "mobile", false));
        try {
            open("");
            browser.has(STANDINGS);
            views.forEach((view, text) -> {
                visit("board=" + board + "&" + view);
                browser.shows("main", text);
                browser.lacks(".loading");
                soon().untilAsserted(() ->
                        assertThat(browser.script(CUT_OFF)).as(view).isEqualTo(List.of()));
            });
        } finally {
            browser.devTools("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }

    @Test
    void repaintsChartsForTheChosenTheme() {
        createBoard(ALL_TIME);
        scorePlayers(50);
        open("");
        browser.has("canvas");

        String paint = "return document.querySelector('canvas').toDataURL()";
        browser.choose("theme", "Light");
        Object light = browser.script(paint);
        browser.choose("theme", "Dark");
        assertThat(browser.script("return getComputedStyle(document.body).colorScheme"))
                .isEqualTo("dark");
        soon().until(() -> !browser.script(paint).equals(light));
    }
}
