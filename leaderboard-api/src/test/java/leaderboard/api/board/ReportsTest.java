package leaderboard.api.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.testkit.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReportsTest extends ServiceTest {
    private TestBoard board;

    @BeforeEach
    void archiveTwoMonths() {
        board = TestBoard.create("{'cadences':{'monthly':{}}}");
        Map.of("ada", 30, "bob", 20, "cy", 10).forEach(board::score);
        moveTo("04-10T00:00:00");
        Map.of("cy", 100, "ada", 5).forEach(board::score);
        moveTo("05-10T00:00:00");
        App.sweep();
    }

    @Test
    void winnersByMonth() throws IOException {
        assertThat(report("winners-by-month"))
                .containsExactly(
                        "04 2 1 cy 100 95 NULL",
                        "04 2 2 ada 5 NULL NULL",
                        "03 3 1 ada 30 10 NULL",
                        "03 3 2 bob 20 10 NULL",
                        "03 3 3 cy 10 NULL NULL");
    }

    @Test
    void movers() throws IOException {
        assertThat(report("month-on-month-movers")).containsExactly("04 cy 3 1 2");
    }

    @Test
    void retention() throws IOException {
        assertThat(report("top-100-retention")).containsExactly("03 3 2 2 66.7");
    }

    @Test
    void activityAndLeadersOfTheRunningMonth() throws IOException {
        board.score("ada", 10);
        board.score("ada", 90);
        board.submit(dated("{'player':'bob','score':7,'at':'YYYY-05-09T00:00:00Z'}"))
                .expect(200);
        moveTo("05-10T00:00:01");
        board.post("/snapshot").expect(200);

        assertThat(report("leaders-to-review")).containsExactly("05 1 ada 100 2 90 50.0", "05 2 bob 7 1 7 7.0");
        assertThat(report("daily-activity")).containsExactly("05-10 3 2 1", "04-10 2 2 0", "03-10 3 3 0");
    }

    @Test
    void groupsAndLeagues() throws IOException {
        board.patch(
                        "",
                        "{'groups':{'guild':{}},'cadences':{'monthly':{'league':{'tiers':['low','top'],'size':2,'promote':1,'demote':1}}}}")
                .expect(200);
        board.submit("{'player':'ada','score':30,'groups':{'guild':'owls'}}").expect(200);
        board.submit("{'player':'bob','score':10,'groups':{'guild':'owls'}}").expect(200);
        board.reshard(1);
        board.archive(dated("monthly:YYYY-05"));
        assertThat(report("group-champions")).containsExactly("05 guild 1 owls 2 ada 75");
        assertThat(report("league-flow")).containsExactly("05 low 1 2 1 0 30");
    }

    /** Each row from its month's number on. */
    private List<String> report(String name) throws IOException {
        return App.DATABASE.sql(Files.readString(Project.root().resolve("db/reports/" + name + ".sql"))).stream()
                .filter(row -> row.getFirst().equals(board.name()))
                .map(row -> String.join(" ", row)
                        .replaceFirst(".*?\\b" + dated("YYYY-"), "")
                        .replace(".000000000", ""))
                .toList();
    }
}
