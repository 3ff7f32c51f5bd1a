package leaderboard.e2e.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Banning players, and the list of bans. */
abstract class BanChecks extends Checks {
    @InEachBrowser
    void aNicknameLeadsToTheRealPlayerWhoseCardThenShowsTheBan(Engine engine) {
        use(engine);
        createBoard(ALL_TIME + ", 'timeZone': 'Asia/Tokyo'");
        score("u1", 10, Map.of("profile", Map.of("nickname", "Cheater")));
        open("page=player&player=Cheater");
        browser.shows("main", "No player has this id", "u1 Cheater");
        browser.lacks(".danger");

        browser.click("u1");
        browser.click("Ban…");
        browser.lists("dialog h2", "Ban u1 (Cheater)?");
        browser.pick("until", "2120-01-01T09:00");
        browser.submit("reason", "aimbot");
        browser.shows("#toasts", "Banned u1. This hides 1 entry.");
        browser.shows("main", "Hidden by the ban");
        assertThat(api.get(path + "/bans/u1").body()).contains("2120-01-01T00:00:00Z");

        visit("board=" + board + "&player=u1");
        browser.shows("aside", "Banned from " + board + " by admin", "until 1 Jan 2120, 09:00", "Reason: aimbot");
    }

    @Test
    void saysThatAMistypedIdIsNobodys() {
        createBoard(ALL_TIME);
        scorePlayers(1);
        open("page=player&player=pl");
        browser.click("Ban this id in advance…");
        browser.shows("dialog", "No player has this id");
        browser.press(Keys.ENTER);
        browser.lists(":focus", "Ban this id in advance…");
        assertThat(api.get(path + "/bans").json().get("bans")).isEmpty();
    }

    @Test
    void countsAndSearchesBansAndStepsBackFromAnEmptiedPage() {
        createBoard(ALL_TIME);
        score("z", 1, Map.of("profile", Map.of("nickname", "Zorro")));
        IntStream.range(0, 25)
                .forEach(number -> api.put(path + "/bans/p" + number, Map.of("reason", "case " + number))
                        .expect(200));
        api.put("/v1/games/" + board + "/bans/z", Map.of("reason", "fraud")).expect(200);
        open("page=bans");
        browser.shows("main h2", "26 banned players");
        browser.submit("bans", "case 17");
        browser.lists("tbody .name", "p17");
        browser.submit("bans", "zor");
        browser.lists("tbody .name", "z");
        browser.shows("tbody", "Whole game fraud admin", "No end");

        browser.fill("bans", Keys.BACK_SPACE.toString());
        browser.click("Next");
        browser.click("Lift the ban on z");
        browser.click("Lift ban");
        browser.shows("main", "25 banned players", "case 0");
        api.get(path + "/periods/alltime/players/z").expect(200);
    }
}
