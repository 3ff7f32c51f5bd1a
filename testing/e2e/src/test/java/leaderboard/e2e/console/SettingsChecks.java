package leaderboard.e2e.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

/** Creating, changing and deleting a board. */
abstract class SettingsChecks extends Checks {
    @InEachBrowser
    void createsABoardFromFieldsWithEachErrorBesideItsOwn(Engine engine) {
        use(engine);
        signIn("page=new", Stack.ADMIN_KEY);
        browser.fill("board", board);
        browser.choose("order", "Lower is better");
        browser.fill("decimals", "3");
        browser.fill("maxScore", "9007199254740.993");
        browser.pick("dayStartsAt", "05:00");
        browser.submit("timeZone", "Mars/Olympus");
        browser.refuses("timeZone", "Must be a time zone such as");
        browser.has("[name=timeZone]:focus[aria-invalid=true]");

        browser.fill("timeZone", "Europe/Oslo");
        browser.click("Add a prize");
        browser.fill("cadences.alltime.rewards[0].name", "gold");
        browser.submit("cadences.alltime.rewards[0].toRank", "0");
        browser.refuses("cadences.alltime.rewards[0].toRank", "Must be a whole number");
        browser.fill("cadences.alltime.rewards[0].toRank", "3");
        browser.submit("cadences.monthly.reviewWindow", "120");
        browser.shows("dialog", "A day starts at 05:00", "Admins have 2 hours", "gold for rank 3 or better");
        browser.click("Create board");
        browser.shows("main", "No scores yet");
        assertThat(api.get(path).body()).contains("\"asc\"", "\"best\"", "Europe/Oslo", "9007199254740.993", "PT2H");
    }

    @Test
    void createsSeasonsGroupsALeagueAndARollingWindow() {
        signIn("page=new", Stack.ADMIN_KEY);
        browser.fill("board", board);
        browser.fill("timeZone", "Asia/Tokyo");
        browser.click("Add a kind of group");
        browser.fill("groups[0].name", "region");
        browser.click("Rolling windows");
        browser.click("Seasons");
        browser.fill("cadences.season.seasons[0].name", "spring");
        browser.pick("cadences.season.seasons[0].from", "2120-03-01T09:00");
        browser.pick("cadences.season.seasons[0].to", "2120-06-01T09:00");
        browser.click("Seat players in divisions, and move them between tiers");
        browser.click("Review board");
        browser.shows(
                "dialog",
                "The last 1 day, moving on every hour",
                "Tiers bronze, silver and gold",
                "within their region");
        browser.click("Create board");
        browser.shows("#toasts", "Created " + board);
        assertThat(api.get(path).body()).contains("2120-03-01T00:00:00Z", "\"24h\"", "\"promote\":7");
    }

    @Test
    void countsWinnersShowsTheChangesAndKeepsSomeoneElses() {
        createBoard(
                "'cadences': {'alltime': {'rewards': [{'name': 'gold', 'toRank': 3}, {'name': 'elite', 'topPercent': 10}]}}");
        scorePlayers(95);
        open("page=definition");
        browser.shows("main", "An ended period takes scores for another 1 hour");
        assertThat(browser.texts("main").getFirst()).doesNotContain("PT");
        browser.click("Edit settings");
        browser.lists("output", "3 winners", "7 winners");
        browser.has("[name=order]:disabled");
        browser.fill("cadences.alltime.rewards[0].toRank", "5");
        browser.lists("output", "5 winners", "5 winners");

        api.patch(path, Map.of("maxScore", 5000)).expect(200);
        browser.click("Review changes");
        browser.lists("dialog tbody .name", "All time: prizes");
        browser.shows("dialog tbody", "gold for rank 3 or better", "gold for rank 5 or better");
        browser.click("Save changes");
        browser.shows("main .facts", "gold for rank 5 or better", "above 5,000 is refused");
        browser.click("Audit");
        browser.shows("tbody", "Changed the definition", "gold for rank 5 or better");
    }

    @Test
    void asksBeforeAShorterKeepDeletesArchivesAndBeforeDeletingTheBoard() {
        createBoard(ALL_TIME);
        scorePlayers(1);
        archive("alltime");
        open("page=edit");
        browser.choose("cadences.alltime.keep-unit", "days");
        browser.submit("cadences.alltime.keep", "0");
        browser.click("Save changes");
        browser.refuses("force", "would delete 1 archived period");
        browser.shows("dialog", "Saving deletes the alltime archives");
        api.get(path + "/periods/alltime/entries").expect(200);
        browser.click("Delete those results for good");
        browser.click("Save changes");
        browser.shows("main .facts", "Deleted at the seal");

        browser.click("Delete board…");
        browser.submit("confirmation", "yes");
        browser.refuses("confirmation", "Type " + board);
        browser.submit("confirmation", board);
        browser.shows("#toasts", "Deleted " + board);
        api.get(path).expect(404);
    }
}
