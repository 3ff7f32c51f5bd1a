package leaderboard.e2e.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import org.junit.jupiter.api.Test;

/** Closing, archiving and amending periods, and a board's snapshots and rebuilds. */
abstract class PeriodChecks extends Checks {
    @Test
    void saysThatClosingDeletesAPeriodThatIsNotKept() {
        createBoard("'cadences': {'alltime': {'keep': 'PT0S'}}");
        scorePlayers(3);
        open("");
        browser.click("Close alltime");
        browser.shows("dialog", "deletes its 3 entries for good", "Close and delete");
        assertThat(browser.texts("dialog").getFirst()).doesNotContain("final");
    }

    @InEachBrowser
    void showsAFailedArchiveUntilItSucceeds(Engine engine) {
        use(engine);
        createBoard(ALL_TIME);
        scorePlayers(3);
        open("page=periods");
        browser.click("Close alltime");
        browser.shows("dialog", "archived for ever");

        stack.database.sql("CREATE TRIGGER refuse BEFORE INSERT ON standing FOR EACH ROW SIGNAL SQLSTATE '45000'");
        try {
            browser.submit("confirmation", "alltime");
            browser.shows("tbody", "sealed", "0 of 3 archived", "The last attempt failed");
        } finally {
            stack.database.sql("DROP TRIGGER refuse");
        }
        browser.lists("tbody .badge", "archived");
    }

    @Test
    void previewsWhosePrizesAnAmendmentChanges() {
        createBoard("'cadences': {'alltime': {'rewards': [{'name': 'gold', 'toRank': 1}]}}");
        scorePlayers(3);
        archive("alltime");
        open("page=periods");
        browser.click("Amend alltime");
        browser.fill("disqualify", "pl");
        browser.click("Preview amendment");
        browser.refuses("disqualify", "Player 'pl' has no entry");
        browser.fill("disqualify", "p1");
        browser.click("Preview amendment");
        browser.lists("dialog tbody tr", "p1 gold No prize", "p2 No prize gold");
        api.get(path + "/periods/alltime/players/p1").expect(200);

        browser.click("Publish amendment");
        browser.shows("main", "revision 2", "p2 No prize gold");
        api.get(path + "/periods/alltime/players/p1").expect(404);
    }

    @Test
    void showsTheProgressOfASnapshot() throws SQLException {
        createBoard(ALL_TIME + ", 'shards': 4");
        scorePlayers(50);
        open("page=storage");
        browser.shows("main", "Nothing is under way");

        try (var connection = stack.database.connect();
                var statement = connection.createStatement()) {
            // Holds the snapshot up at its rankings for as long as it takes to see it.
            statement.execute("LOCK TABLES standing READ");
            browser.click("Take a snapshot");
            browser.shows("main", "4 of 4 shards copied");
        }
        browser.shows("main", "The snapshot has been stored", "Nothing is under way");
        browser.click("Verify");
        browser.shows("main", "Compared 50 entries and found 0 differences");
    }

    /** A small board is rebuilt faster than a page is drawn, so this writes the row of a rebuild that is half done. */
    @Test
    void showsTheProgressOfARebuild() {
        createBoard(ALL_TIME);
        stack.database.sql("""
                UPDATE board_task t JOIN board b ON b.id = t.board_id
                SET t.holder = 1, t.lease_until = 9e18, t.spare_generation = 9, t.spare_shards = 8, t.rebuilt_cells = 1200
                WHERE b.name = '%s'""".formatted(board));
        open("page=storage");
        browser.shows("main", "Rebuilding into 8 shards: 1,200 values loaded");
    }
}
