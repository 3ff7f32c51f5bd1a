package leaderboard.api.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static leaderboard.api.support.Replies.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.core.score.ImportRun;
import leaderboard.core.score.Submission;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Times;
import leaderboard.service.board.Boards;
import leaderboard.service.file.Format;
import leaderboard.shard.write.ImportWriter;
import leaderboard.testkit.ApiClient;
import leaderboard.testkit.Reply;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ImportTest extends ServiceTest {
    private static final String SET = "operator=set&cadences=alltime";
    private static final String INCREMENT = "operator=increment&cadences=alltime";
    private static final String ALLTIME = "{'cadences': {'alltime': {}}}";
    private static final String MONTHLY = "{'cadences': {'alltime': {}, 'monthly': {}}}";
    private static final String FILE = "player,score\nann,10\n";
    private static final ApiClient CSV = App.ADMIN.withHeader("Content-Type", "text/csv");

    @Test
    void theStatedCharsetIsUsedAndMustBeKnown() {
        TestBoard board = TestBoard.create(ALLTIME);
        byte[] file = "player,score\n林小舟,98".getBytes(Charset.forName("GBK"));
        send(CSV, board, SET, file).expect(400);
        send(CSV.withHeader("Content-Type", "text/csv; charset=GBX"), board, SET, file)
                .expect(415);
        send(CSV.withHeader("Content-Type", "text/csv; charset=GBK"), board, SET, file)
                .expect(200);
        assertThat(board.standings("alltime")).containsExactly("林小舟=98");
    }

    @Test
    void theGoodFileRepairsABadOneUnlessItHasAKey() {
        TestBoard board = TestBoard.create(ALLTIME);
        ApiClient keyed = CSV.withHeader("Idempotency-Key", "k");
        send(keyed, board, SET, FILE.getBytes(UTF_8)).expect(200);
        load(board, SET, FILE);
        load(board, SET, "player,score\nann,1\n");
        assertHas(send(keyed, board, SET, FILE.getBytes(UTF_8)).json(), "{'duplicate': true}");
        assertThat(board.standings("alltime")).containsExactly("ann=1");
        assertHas(load(board, SET, FILE), "{'duplicate': false}");
        assertThat(board.standings("alltime")).containsExactly("ann=10");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "decimal=comma",
                "dates=dmy",
                "times=unix",
                "escaped=false",
                "separator=comma",
                "totals=skip",
                "spaces=trim"
            })
    void anotherReadingOfAnIncrementIsRefused(String choice) {
        TestBoard board = TestBoard.create(ALLTIME);
        load(board, INCREMENT, FILE);
        Reply again =
                send(CSV, board, INCREMENT + "&" + choice, FILE.getBytes(UTF_8)).expect(409);
        assertThat(again.code()).isEqualTo("id-reused");
        assertThat(again.body()).contains("count twice");
        assertThat(board.standings("alltime")).containsExactly("ann=10");
    }

    @Test
    void parametersThatChangeNothingDoNotCountAFileTwice() {
        TestBoard board = TestBoard.create(ALLTIME);
        String file = dated("Player,Points,Bonus,at\nann,10,1,YYYY-03-01\n");
        load(board, "operator=increment&score=Points", file);
        for (String same : List.of(
                "score=points",
                "score=Points&player=player&at=AT",
                "score=Points&emptyScores=skip&dryRun=false",
                "score=Points&cadences=alltime",
                "score=Points&period=alltime")) {
            assertHas(load(board, "operator=increment&" + same, file), "{'duplicate': true}");
        }
        ApiClient stated = CSV.withHeader("Content-Type", "text/csv; charset=utf-8");
        assertHas(
                send(stated, board, INCREMENT + "&score=Points", file.getBytes(UTF_8))
                        .json(),
                "{'duplicate': true}");
        load(board, INCREMENT + "&score=Bonus", file);
        assertThat(board.standings("alltime")).containsExactly("ann=11");
    }

    @Test
    void eachSheetIsAnImportOfItsOwn() throws IOException {
        TestBoard board = TestBoard.create(ALLTIME);
        var file = new ByteArrayOutputStream();
        try (var workbook = new XSSFWorkbook()) {
            for (String name : List.of("May", "June")) {
                var sheet = workbook.createSheet(name);
                sheet.createRow(0).createCell(0).setCellValue("player");
                sheet.getRow(0).createCell(1).setCellValue("score");
                sheet.createRow(1).createCell(0).setCellValue("ann");
                sheet.getRow(1).createCell(1).setCellValue(name.equals("May") ? 1 : 10);
            }
            workbook.write(file);
        }
        for (String sheet : List.of("", "&sheet=May", "&sheet=June", "&sheet=june")) {
            send(
                            CSV.withHeader("Content-Type", MediaTypes.contentType(Format.XLSX)),
                            board,
                            INCREMENT + sheet,
                            file.toByteArray())
                    .expect(200);
        }
        assertThat(board.standings("alltime")).containsExactly("ann=11");
    }

    @Test
    void aPlainImportKeepsTheIdThatEarlierReleasesGaveIt() {
        byte[] digest = Bytes.sha256().digest(("INCREMENT\n[ALLTIME]\n{}\nnull\nnull\nnull\n" + FILE).getBytes(UTF_8));
        assertThat(load(TestBoard.create(ALLTIME), INCREMENT, FILE).get("id").asString())
                .isEqualTo(HexFormat.of().formatHex(digest, 0, 16));
    }

    @Test
    void anImportThatFormatOneRemembersStillCountsOnce() {
        TestBoard board = TestBoard.create(ALLTIME);
        String file = "driver,score\nann,5\n";
        String id = HexFormat.of()
                .formatHex(
                        Bytes.sha256()
                                .digest(("INCREMENT\n[ALLTIME]\n{player=driver}\nCOMMA\nnull\nnull\n" + file)
                                        .getBytes(UTF_8)),
                        0,
                        16);
        long now = Times.now(App.CLOCK);
        Submission row = new Submission(
                PlayerId.parse("ann"), BigDecimal.valueOf(5), now, null, null, null, null, Submission.Extras.NONE);
        App.bean(Boards.class)
                .run(
                        board.name(),
                        live -> live.imports()
                                .apply(
                                        live.imports()
                                                .begin(id, _ -> new ImportRun(id, id, "token", 1, now, now, now, null)),
                                        new ImportWriter.Step(
                                                List.of(row), 0, live.board().shards())));
        assertHas(load(board, INCREMENT + "&player=driver&decimal=comma", file), "{'duplicate': true, 'periods': []}");
        assertThat(board.standings("alltime")).containsExactly("ann=5");
    }

    @Test
    void aRepeatAfterMidnightDoesNotGoIntoAnotherDay() {
        TestBoard board = TestBoard.create("{}");
        String today = "operator=increment&period=daily";
        load(board, today, FILE);
        moveTo("03-11T00:01:00");
        assertThat(send(CSV, board, today, FILE.getBytes(UTF_8)).expect(409).body())
                .contains("full name");
        assertHas(load(board, dated(today + ":YYYY-03-10"), FILE), "{'duplicate': true}");
        assertHas(load(board, dated(today + ":YYYY-03-11"), FILE), "{'duplicate': false}");
    }

    @Test
    void aLastRowOfTotalsNeedsNoExactSum() {
        TestBoard board = TestBoard.create("{'decimals': 1}");
        String file = "player,score\na,33.3\nb,33.3\nc,33.3\n合计,100.0\n";
        assertThat(send(CSV, board, SET, file.getBytes(UTF_8)).expect(400).body())
                .contains("Line 5", "totals=skip");
        assertHas(load(board, SET + "&totals=skip", file), "{'rows': 3, 'skipped': 1}");
        assertHas(load(board, SET, file + "d,1\n"), "{'rows': 5, 'skipped': 0}");
    }

    @Test
    void aByteOrderMarkThatContradictsTheCharsetIsRefused() {
        ApiClient latin = CSV.withHeader("Content-Type", "text/csv; charset=ISO-8859-1");
        assertThat(send(latin, TestBoard.create(ALLTIME), SET, "\uFEFFrank,player,score\n1,José,5\n".getBytes(UTF_8))
                        .expect(400)
                        .body())
                .contains("byte-order mark");
    }

    @Test
    void allRowsGoToANamedPeriodWhateverTheirTimes() {
        TestBoard board = TestBoard.create("{'lateWindow': 'P20D', 'cadences': {'alltime': {}, 'monthly': {}}}");
        String february = dated("monthly:YYYY-02");
        String file = dated("player,score,at\nann,5,YYYY-03-02\nbo,5,YYYY-03-01\n");
        assertHas(
                load(board, "operator=increment&period=" + february, file),
                dated("{'periods': [{'period': 'monthly:YYYY-02', 'applied': 2, 'closed': 0}]}"));
        assertThat(board.standings(february)).containsExactly("bo=5", "ann=5");
        assertThat(board.standings("alltime")).isEmpty();
        assertHas(load(board, "operator=increment&period=monthly", file), "{'duplicate': false}");

        board.close(february);
        assertHas(load(board, "operator=increment&period=" + february, file), "{'duplicate': true}");
        for (String closed : List.of(february, dated("monthly:YYYY-01"))) {
            Reply refusal = send(CSV, board, "operator=set&period=" + closed, FILE.getBytes(UTF_8))
                    .expect(409);
            assertThat(refusal.body()).contains("period-closed", "lateWindow");
        }
        for (String bad : List.of("monthly&cadences=monthly", "monthly&at=at", dated("monthly:YYYY-04"))) {
            send(CSV, board, "operator=set&period=" + bad, file.getBytes(UTF_8)).expect(400);
        }
    }

    @Test
    void aDryRunForetellsTheCountsAndStoresNothing() {
        TestBoard board = TestBoard.create(MONTHLY);
        board.ban("cheat");
        String file = dated(
                "player,score,at,club\nann,100,YYYY-01-05,x\nann,2,YYYY-03-05,x\ncheat,3,YYYY-03-05,x\ncheat,3,YYYY-01-05,x\n,,,y\n");
        String counts = dated("""
                {'rows': 4, 'closed': 1, 'rejected': 2, 'skipped': 1, 'duplicate': false, 'ignoredColumns': ['club'], 'periods': [
                  {'period': 'alltime', 'applied': 2, 'closed': 0},
                  {'period': 'monthly:YYYY-01', 'applied': 0, 'closed': 2},
                  {'period': 'monthly:YYYY-03', 'applied': 1, 'closed': 0}]}""");
        JsonNode dry = load(board, "operator=increment&dryRun=true", file);
        assertHas(dry, counts);
        assertThat(dry.at("/sample/0"))
                .hasToString(dated("{\"player\":\"ann\",\"score\":100,\"at\":\"YYYY-01-05T00:00:00Z\"}"));
        assertThat(board.standings("alltime")).isEmpty();
        assertThat(board.read("/imports").get("imports")).isEmpty();

        JsonNode real = load(board, "operator=increment", file);
        assertHas(real, counts);
        assertThat(real.has("sample")).isFalse();
        assertHas(load(board, "operator=increment&dryRun=true", file), counts.replace("false", "true"));
    }

    @Test
    void theReplyListsAThousandPeriodsAtMost() {
        TestBoard board = TestBoard.create("{'cadences': {'daily': {}}}");
        String file = IntStream.range(0, 1001)
                .mapToObj(days -> "ann,1," + App.CLOCK.instant().minus(Duration.ofDays(days)) + "\n")
                .collect(Collectors.joining("", "player,score,at\n", ""));
        JsonNode reply = load(board, "operator=set&dryRun=true", file);
        assertHas(reply, "{'closed': 1000, 'morePeriods': true}");
        assertThat(reply.get("periods")).hasSize(1000);
        assertThat(reply.get("sample")).hasSize(10);
    }

    @Test
    void aSubscoreIsMappedByItsOwnParameter() {
        TestBoard board = TestBoard.create("{'subscores': [{'name': 'goalDiff', 'order': 'desc'}]}");
        load(board, SET + "&subscores.goalDiff=GD", "player,score,GD\nashby,9,1\nelmton,9,7\n");
        assertThat(board.standings("alltime")).containsExactly("elmton=9", "ashby=9");
        assertThat(send(CSV, board, SET + "&subscore.goalDiff=GD", FILE.getBytes(UTF_8))
                        .expect(400)
                        .body())
                .contains("subscores.NAME");
    }

    private static JsonNode load(TestBoard board, String query, String file) {
        return send(CSV, board, query, file.getBytes(UTF_8)).expect(200).json();
    }

    private static Reply send(ApiClient client, TestBoard board, String query, byte[] file) {
        return client.send("POST", board.path() + "/imports?" + query, BodyPublishers.ofByteArray(file));
    }
}
