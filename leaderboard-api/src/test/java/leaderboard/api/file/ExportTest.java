package leaderboard.api.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.core.ranking.Ranking;
import leaderboard.service.file.Exporter;
import leaderboard.service.file.Format;
import leaderboard.service.file.ImportResult;
import leaderboard.service.file.Importer;
import leaderboard.service.ranking.ReadRequest;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.xssf.usermodel.XSSFRow;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ExportTest extends ServiceTest {
    private static final String ALLTIME = "{'cadences': {'alltime': {}}}";
    private static final String EXPORT = "/periods/alltime/export";

    @ParameterizedTest
    @EnumSource(names = {"CSV", "XLSX"})
    void anExportRebuildsItsBoard(Format format) throws IOException {
        String definition = "{'decimals': 3, 'subscores': [{'name': 'rank', 'order': 'desc'}]}";
        TestBoard board = TestBoard.create(definition);
        List<String> players =
                List.of("=1+1", "'=1+1", "007", "1.2E+15", "#N/A", "a&<b>\"", "_x0041_", "😀", "a\u00A0b", "a\uFFFF");
        List<String> scores =
                List.of("1.234", "-0.001", "999999999999.999", "9223372036854775.807", "1000000000000000");
        board.submitAll(IntStream.range(0, players.size())
                .mapToObj(i -> Map.of(
                        "player",
                        players.get(i),
                        "score",
                        scores.get(i % 5),
                        "subscores",
                        Map.of("rank", Long.MIN_VALUE + i)))
                .toList());
        TestBoard copy = TestBoard.create(definition);
        App.ADMIN
                .withHeader("Content-Type", MediaTypes.contentType(format))
                .send(
                        "POST",
                        copy.path() + "/imports?operator=set&cadences=alltime",
                        BodyPublishers.ofByteArray(export(board, format)))
                .expect(200);
        assertThat(copy.get(EXPORT).body())
                .hasLineCount(players.size())
                .isEqualTo(board.get(EXPORT).body());
    }

    @Test
    void aWorkbookHasTextIdsAndNumericScores() throws IOException {
        TestBoard board = TestBoard.create("{'cadences': {'alltime': {'rewards': [{'name': 'gold', 'toRank': 1}]}}}");
        board.score("=1+1", -3);
        try (var workbook = new XSSFWorkbook(new ByteArrayInputStream(export(board, Format.XLSX)))) {
            XSSFRow row = workbook.getSheetAt(0).getRow(1);
            assertThat(row.getCell(1).getCellType()).isEqualTo(CellType.STRING);
            assertThat(row.getCell(1).getStringCellValue()).isEqualTo("=1+1");
            assertThat(row.getCell(2).getNumericCellValue()).isEqualTo(-3);
            assertThat(row.getCell(4).getStringCellValue()).isEqualTo("gold");
            assertThat(workbook.getSheetAt(0).getCTWorksheet().getDimension().getRef())
                    .isEqualTo("A1:E2");
        }

        assertThat(App.ADMIN
                        .withHeader("Accept", MediaTypes.contentType(Format.XLSX))
                        .get(board.path() + EXPORT)
                        .expect(200)
                        .header("Content-Disposition"))
                .endsWith("-alltime.xlsx\"");
    }

    @Test
    void aWorkbookPassesOnAFailureOfTheClient() {

        TestBoard board = TestBoard.create(ALLTIME);
        board.fill(5000);
        OutputStream leaving = new OutputStream() {
            private int bytes;

            @Override
            public void write(int b) throws IOException {
                if (++bytes > 10_000) {
                    throw new IOException("Broken pipe");
                }
            }
        };
        assertThatThrownBy(() -> run(board, Format.XLSX, false, leaving)).isInstanceOf(IOException.class);
    }

    @Test
    void filesGoThroughWhileTheBoardIsPatchedAndPlayersAreErased() throws IOException {
        TestBoard board = TestBoard.create(ALLTIME);
        board.put("/players/p0/profile", "{'nickname': 'Last'}").expect(200);
        String file = IntStream.range(0, 20_000)
                .mapToObj(i -> "p" + i + "," + i + "\n")
                .collect(Collectors.joining("", "player,score\n", ""));
        InputStream upload = new ByteArrayInputStream(file.getBytes(UTF_8)) {
            @Override
            public void close() {
                change(board, 0);
            }
        };
        var source = new Importer.Source(upload, -1, Format.CSV, UTF_8, null);
        var importing = new CompletableFuture<Void>();
        var changing = CompletableFuture.runAsync(() -> {
            for (int round = 1; round < 200 && !importing.isDone(); round++) {
                change(board, round);
            }
        });
        try {
            ImportResult result = App.bean(Importer.class)
                    .run(board.name(), Map.of("operator", "increment", "cadences", "alltime"), source, _ -> {});
            assertThat(result.periods()).containsExactly(new ImportResult.PeriodResult("alltime", 20_000, 0));
        } finally {
            importing.complete(null);
            changing.join();
        }

        var out = new ByteArrayOutputStream() {
            @Override
            public void flush() {
                change(board, size());
            }
        };
        run(board, Format.NDJSON, true, out);
        List<String> lines = out.toString(UTF_8).lines().toList();
        assertThat(lines).hasSize(20_000);
        assertThat(lines.getFirst()).contains("\"score\":19999,");
        assertThat(lines.getLast()).contains("\"nickname\":\"Last\"");
    }

    private static void change(TestBoard board, int round) {
        board.patch("", "{'maxScore': " + (1_000_000 + round) + "}").expect(200);
        assertThat(board.post("/players/gone" + round + "/erase").status()).isIn(200, 204);
    }

    private static byte[] export(TestBoard board, Format format) throws IOException {
        var out = new ByteArrayOutputStream();
        run(board, format, false, out);
        return out.toByteArray();
    }

    private static void run(TestBoard board, Format format, boolean profiles, OutputStream out) throws IOException {
        App.bean(Exporter.class)
                .run(
                        new ReadRequest(board.name(), "alltime", null, null),
                        new Exporter.Options(format, Ranking.ORDINAL, profiles),
                        _ -> out,
                        _ -> {});
    }
}
