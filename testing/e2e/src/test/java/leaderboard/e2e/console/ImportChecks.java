package leaderboard.e2e.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Checking and importing files. */
abstract class ImportChecks extends Checks {
    @InEachBrowser
    void previewsAPlainRankingForOnePeriodWithChosenColumnsAndEncoding(Engine engine) throws IOException {
        use(engine);
        createBoard(ANY_MONTH + ", 'cadences': {'monthly': {}}");
        score("old", 1, Map.of("at", "2025-01-15T00:00:00Z"));
        start("Keep the latest score", "monthly:2025-01");
        attach(Files.writeString(file(), "Driver;Points\nZoë;9007199254740993\n", Charset.forName("windows-1252")));
        browser.click("Check file");
        browser.refuses("charset", "not in this encoding");
        browser.choose("charset", "Western European");
        browser.click("Check file");
        browser.refuses("player", "“Player column” and “Score column”");
        browser.choose("player", "Driver");
        browser.choose("score", "Points");
        browser.click("Check file");
        browser.shows(".report", "Nothing has been imported yet", "monthly:2025-01 1 0", "Zoë 9,007,199,254,740,993");
        assertThat(api.get(path + "/imports").json().get("imports")).isEmpty();

        browser.click("Import 1 row");
        browser.shows(".report", "Imported 1 row");
        assertThat(api.get(path + "/periods/monthly:2025-01/entries").body()).contains("Zoë", "9007199254740993");
    }

    @InEachBrowser
    void asksForAFileAgainOnceItHasBeenFixed(Engine engine) throws IOException {
        use(engine);
        createBoard(ALL_TIME);
        start("Keep the latest score", "All time");
        attach(Files.writeString(file(), "player,score\nada,1\nbob,x\n"));
        browser.click("Check file");
        browser.refuses("file", "Line 3");

        Files.writeString(file(), "player,score\nada,1\nbob,2000\ncy,3\n");
        Files.setLastModifiedTime(file(), FileTime.fromMillis(System.currentTimeMillis() + 10_000));
        browser.click("Check file");
        browser.refuses("file", "has changed since you chose it");
        attach(file());
        browser.click("Check file");
        browser.shows(".report", "The file has 3 rows", "bob 2,000");
    }

    @Test
    void namesItsControlsReportsByPeriodAndVoidsTheImport() throws IOException {
        createBoard("'cadences': {'alltime': {}, 'yearly': {}}");
        start("Add scores up", "The periods of each row");
        attach(Files.writeString(file(), "ada,5,03/04/2020\n"));
        browser.click("The file has no headings");
        browser.choose("player", "1: ada");
        browser.choose("score", "2: 5");
        browser.click("Check file");
        browser.refuses("at", "“Time column”", "“Put the rows in”");
        browser.choose("at", "3: ");
        browser.click("Check file");
        browser.refuses("dates", "choose “Day first” under “Dates”");
        browser.choose("dates", "Day first");
        browser.click("Check file");
        browser.click("Import 1 row");
        browser.shows(".report", "Imported 1 row", "counted only in its periods that still take scores");
        browser.lists(".report tbody tr", "alltime 1 0", "yearly:2020 0 1");
        browser.click("Check file");
        browser.shows(".report", "imported before");

        browser.click("Void…");
        browser.click("Void 1 submission");
        browser.shows("#toasts", "Voided 1 submission");
        api.get(path + "/periods/alltime/players/ada").expect(404);
    }

    @InEachBrowser
    void finishesAnImportThatARestartInterrupted(Engine engine) throws IOException {
        use(engine);
        createBoard(ALL_TIME);
        start("Add scores up", "All time");
        String rows = IntStream.range(0, 3000)
                .mapToObj(row -> "row-" + row + "-x,1\n")
                .collect(Collectors.joining());
        attach(Files.writeString(file(), "player,score\n" + rows));
        browser.click("Check file");
        browser.shows(".report", "The file has 3,000 rows");

        try (var trap = stack.redisProxy.holdReplyTo("row-100-x")) {
            browser.click("Import 3,000 rows");
            trap.awaitReply();
            stack.service.kill();
            browser.shows("[role=alert]", "The import was interrupted");
        } finally {
            stack.service.restart();
        }
        browser.click("Import 3,000 rows");
        browser.shows("main", "Imported 3,000 rows", "3,000 of 3,000 rows");
        var page = api.get(path + "/periods/alltime/entries?limit=1").json();
        assertThat(page.get("total").asInt()).isEqualTo(3000);
        assertThat(page.at("/entries/0/score").asInt()).isEqualTo(1);
    }

    private void start(String scoring, String period) {
        open("page=import");
        browser.choose("operator", scoring);
        browser.choose("period", period);
    }

    private Path file() {
        return stack.files.resolve(board + ".csv");
    }

    private void attach(Path file) {
        browser.attach("file", file.toString());
        browser.has(".peek");
    }
}
