package leaderboard.e2e.console;

import static leaderboard.e2e.console.Browser.soon;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Reading a board's rankings. */
abstract class StandingsChecks extends Checks {
    @InEachBrowser
    void showsScoresExactlyAndUsersTextAsText(Engine engine) {
        use(engine);
        String player = "<img src=x>  a/b?c#d&e=%2F+;\\";
        createBoard(ALL_TIME + ", 'decimals': 2");
        score(player, "92233720368547758.07", Map.of("profile", Map.of("nickname", "<b>Ada</b>")));
        score("low", "-92233720368547758.08");
        open("");
        browser.lists(STANDINGS + " .score", "92,233,720,368,547,758.07", "-92,233,720,368,547,758.08");
        browser.lists(STANDINGS + " bdi", player, "<b>Ada</b>", "low");

        browser.click(player);
        browser.shows("aside", "#1 of 2");
        browser.click("Player page");
        browser.shows("main", player, "<b>Ada</b>", "Add 92,233,720,368,547,758.07");
        browser.lacks("main img, main b");
    }

    @Test
    void pagesJumpsAndExports() {
        createBoard(ALL_TIME);
        scorePlayers(100);
        open("");
        browser.shows(".pager", "1–20 of 100");
        browser.press("n");
        browser.shows(".pager", "21–40 of 100");
        browser.press("r", "77", Keys.ENTER);
        browser.lists(STANDINGS + "[aria-current]", "77 p77 923");

        browser.click("Export CSV");
        soon().untilAsserted(() -> assertThat(stack.files.resolve(board + "-alltime.csv"))
                .content()
                .contains("77,p77,923"));
    }

    @Test
    void showsDurationsAndMovementSinceTheSnapshot() {
        createBoard(ALL_TIME + ", 'order': 'asc', 'operator': 'best', 'decimals': 3, 'unit': 'seconds'");
        score("ada", "83.456");
        score("bo", "9665");
        api.post(path + "/snapshot").expect(200);
        score("bo", "80");
        score("cy", "9665");
        open("");
        browser.lists(STANDINGS + " .score", "1:20.000", "1:23.456", "2:41:05.000");
        browser.lists(STANDINGS + " .movement", "▲ up 1", "▼ down 1", "new");
    }

    @Test
    void showsGroupsTheirTotalsAndDivisions() {
        createBoard("""
                'groups': {'guild': {'totals': true}}, 'cadences': {'season': {
                  'seasons': [{'name': 'long', 'from': '2020-01-01T00:00:00Z', 'to': '2120-01-01T00:00:00Z'}],
                  'league': {'tiers': ['bronze', 'gold'], 'size': 3, 'promote': 1, 'demote': 1}}}""");
        score("ada", 30, Map.of("groups", Map.of("guild", "voles")));
        score("bo", 25, Map.of("groups", Map.of("guild", "owls")));
        score("cy", 20, Map.of("groups", Map.of("guild", "owls")));
        open("");
        browser.choose("scope", "Totals by guild");
        browser.lists(STANDINGS, "1 owls 2 45", "2 voles 1 30");
        browser.click("owls");
        browser.lists(STANDINGS, "1 bo owls 25", "2 cy owls 20");

        browser.click("bo");
        browser.shows("aside", "#1 of 2", "#2 of 3 in bronze/");
        browser.focus("aside a[href*=league]");
        browser.press(Keys.ENTER);
        browser.lists(STANDINGS, "1 ada voles Goes up 30", "2 bo owls Stays 25", "3 cy owls Stays 20");
    }

    @Test
    void showsARollingWindowThatCannotBeClosed() {
        createBoard("'cadences': {'rolling': {'windows': [{'name': '24h', 'length': 'PT24H', 'step': 'PT1H'}]}}");
        scorePlayers(2);
        open("player=p2");
        browser.lists(STANDINGS, "1 p1 999", "2 p2 998");
        browser.shows(".tiles", "rolling:24h", "Counts from");
        browser.shows("aside", "#2 of 2", "rolling:24h (open): rank 2");
        browser.lacks(".toolbar .danger, .failed");
    }

    @Test
    void opensOnTheLastSeasonBetweenSeasons() {
        createBoard(ANY_MONTH + """
                , 'cadences': {'season': {'seasons': [
                  {'name': 'past', 'from': '2020-01-01T00:00:00Z', 'to': '2020-02-01T00:00:00Z'},
                  {'name': 'next', 'from': '2120-01-01T00:00:00Z', 'to': '2120-02-01T00:00:00Z'}]}}""");
        score("ada", 5, Map.of("at", "2020-01-15T00:00:00Z"));
        open("");
        browser.lists(STANDINGS, "1 ada 5");
        browser.shows("main", "No season is running. next starts on 1 Jan 2120");
    }

    @Test
    void aLinkToThisMonthNamesTheMonth() {
        createBoard("'cadences': {'monthly': {}}");
        open("period=monthly");
        browser.shows("main", "No scores");
        soon().untilAsserted(() -> assertThat(browser.address()).containsPattern("period=monthly%3A\\d{4}-\\d\\d$"));
    }
}
