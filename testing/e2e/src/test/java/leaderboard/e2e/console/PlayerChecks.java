package leaderboard.e2e.console;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Finding a player, explaining their ranks, and voiding their submissions. */
abstract class PlayerChecks extends Checks {
    @InEachBrowser
    void findsANicknameAndVoidsOneSubmission(Engine engine) {
        use(engine);
        createBoard(ALL_TIME + ", 'groups': {'region': {}}");
        api.put(path + "-laps", json("{'game': '" + board + "', " + ALL_TIME + "}"))
                .expect(201);
        api.post(path + "-laps/scores", Map.of("player", "u1", "score", 7)).expect(200);
        score(
                "u1",
                10,
                Map.of(
                        "id",
                        "fair",
                        "groups",
                        Map.of("region", "eu"),
                        "profile",
                        Map.of("nickname", "Ada Quick", "level", 12)));
        score("u1", 900, Map.of("id", "cheat"));
        score("u2", 50, Map.of("profile", Map.of("nickname", "Adam")));
        open("");
        browser.submit("search", "ADA");
        browser.lists("tbody .name", "u1 Ada Quick", "u2 Adam");
        browser.click("u1");
        browser.shows("main", "level 12", "Not banned", board + " alltime #1 of 2 eu 910", "-laps alltime #1 of 1 7");

        browser.click("Void cheat");
        browser.shows("dialog", "This undoes 1 submission of 1 player");
        browser.submit("reason", "refund 7");
        browser.shows("main", "alltime #2 of 2 eu 10", "Add 900 voided", "Voided 1 submission", "refund 7");
    }

    @Test
    void goesStraightToAnExactIdAndMovesAndErasesThePlayer() {
        createBoard(ALL_TIME + ", 'groups': {'region': {}}");
        scorePlayers(2);
        open("");
        browser.submit("search", "nobody");
        browser.shows("main", "No player found");
        browser.submit("search", "p2");
        browser.click("Move group…");
        browser.submit("value", "asia");
        browser.shows("main", "#2 of 2 asia 998");

        browser.click("Erase…");
        browser.submit("confirmation", "p2");
        browser.shows("main", "No player has this id");
        api.get(path + "/periods/alltime/players/p2").expect(404);
    }

    @Test
    void theCardExplainsARank() {
        createBoard(
                "'subscores': [{'name': 'wins'}], 'cadences': {'alltime': {'rewards': [{'name': 'gold', 'toRank': 1}]}}");
        score("ada", 5, Map.of("subscores", Map.of("wins", 3), "at", "2025-01-02T03:04:05.000678Z"));
        open("player=ada");
        browser.shows("aside .facts", "wins 3", "Score reached 2 Jan 2025, 03:04:05.000678", "Prize gold");
    }

    @Test
    void theCardAndThePageShowAPrizeWithinAGroup() {
        createBoard(
                "'groups': {'region': {}}, 'cadences': {'alltime': {'rewards': [{'name': 'local', 'toRank': 1, 'per': 'region'}]}}");
        score("ada", 5, Map.of("groups", Map.of("region", "eu")));
        open("player=ada");
        browser.shows("aside .facts", "Prize local in eu");
        browser.click("Player page");
        browser.shows("main", "Current ranks", "local in eu");
    }

    @Test
    void aVoidStopsWhenMoreHasArrivedThanItCounted() {
        createBoard(ALL_TIME);
        score("ada", 5);
        open("page=player&player=ada");
        browser.click("Void several…");
        browser.shows("dialog", "Void 1 submission");
        score("ada", 7);
        browser.click("Void 1 submission");
        browser.shows("dialog", "Nothing was voided", "Void 2 submissions");
    }

    @Test
    void rankHistoryHasArchivedAndEndedPeriods() {
        createBoard(ANY_MONTH + ", 'cadences': {'monthly': {'reviewWindow': 'P40000D'}}");
        for (String month : List.of("01", "02")) {
            Map<String, String> at = Map.of("at", "2025-" + month + "-15T00:00:00Z");
            score("ada", 5, at);
            score("bob", month.equals("01") ? 9 : 1, at);
        }
        archive("monthly:2025-01");
        open("");
        browser.choose("period", "monthly:2025-01");
        browser.lists(STANDINGS, "1 bob 9", "2 ada 5");
        browser.click("ada");
        browser.shows("figcaption", "monthly:2025-02 (closing): rank 1 of 2");

        api.patch(path, Map.of("lateWindow", "PT0S")).expect(200);
        browser.refreshData();
        browser.shows("figcaption", "monthly:2025-02 (review): rank 1 of 2");
        browser.focus("[aria-label='Rank history']");
        browser.press(Keys.ARROW_LEFT);
        browser.shows("figcaption", "monthly:2025-01 (archived): rank 2 of 2");
    }
}
