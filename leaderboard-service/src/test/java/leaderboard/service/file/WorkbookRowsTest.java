package leaderboard.service.file;

import static leaderboard.core.value.Problem.Code.INVALID_REQUEST;
import static leaderboard.core.value.Problem.Code.TOO_LARGE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.service.file.Workbooks.Formatted;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkbookRowsTest {
    private static final Sample XLSX = Sample.of(Format.XLSX);
    private static final List<String> HEADINGS = List.of("player", "score", "at");
    private static final byte[] PLAIN = Workbooks.of(HEADINGS, List.of("ada", 12345));

    @Test
    void readsWhatCellsHoldAndNotWhatTheyShow() {
        byte[] file = Workbooks.of(
                List.of("October"),
                List.of(),
                HEADINGS,
                List.of("a", 1.234),
                List.of("007", 0.1 + 0.2),
                List.of(new Formatted(8, "000"), new Formatted(1234.5, "#,##0 \"days\"")),
                List.of(765_000_000_000_001L, "2,5", "", "a note"));
        assertThat(XLSX.scores(file)).containsExactly("a=1.234", "007=0.3", "008=1234.5", "765000000000001=2.5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            46308     | m/d/yy                   | false | 2026-10-13T04:00:00Z
            46308     | [$-F800]dddd\\, mmmm dd  | false | 2026-10-13T04:00:00Z
            46308     | yyyy"年"m"月"d"日"       | false | 2026-10-13T04:00:00Z
            46308     | yyyy-mm-dd hh:mm:ss.000  | false | 2026-10-12T22:00:00Z
            46308.75  | dd.mm.yyyy               | false | 2026-10-13T16:00:00Z
            46308.75  | h:mm AM/PM               | false | 2026-10-13T16:00:00Z
            44846.75  | m/d/yy h:mm              | true  | 2026-10-13T16:00:00Z
            """)
    void readsDatesInTheBoardsCalendar(double days, String format, boolean from1904, String instant) {
        byte[] file = Workbooks.build(workbook -> {
            workbook.getCTWorkbook().getWorkbookPr().setDate1904(from1904);
            Workbooks.addSheet(workbook, "Scores", HEADINGS, List.of("a", 1, new Formatted(days, format)));
        });
        assertThat(Times.format(XLSX.rows(file).getFirst().at())).isEqualTo(instant);
    }

    @ParameterizedTest
    @CsvSource({"83456, mm:ss.000", "9665000, h:mm:ss", "93600001, [h]:mm:ss", "83450, [ss].00"})
    void readsElapsedTimesAsDurations(long millis, String format) {
        byte[] file = Workbooks.of(HEADINGS, List.of("a", new Formatted(millis / 86_400_000.0, format)));
        assertThat(XLSX.on("{'unit': 'milliseconds'}").scores(file)).containsExactly("a=" + millis);
        assertThatThrownBy(() -> XLSX.scores(file)).hasMessageContaining("set its unit");
    }

    @Test
    void refusesWhatASpreadsheetHasChanged() {
        assertRefused(
                Workbooks.of(HEADINGS, List.of(7.65e16, 1)),
                INVALID_REQUEST,
                "Sheet 'Scores', row 2, column 'player': player is the number 7.65E+16");
        assertRefused(
                Workbooks.of(HEADINGS, List.of(new Formatted(46082, "d-mmm"), 1)),
                INVALID_REQUEST,
                "player is the date");
        assertRefused(
                Workbooks.of(HEADINGS, List.of("a", new Formatted(0.5, "h:mm"))), INVALID_REQUEST, "hours and minutes");
        assertRefused(Workbooks.of(HEADINGS, List.of("a", "1.234")), INVALID_REQUEST, "ambiguous");
        assertRefused(
                Workbooks.of(HEADINGS, List.of("a ", 1), List.of("a", 2)), INVALID_REQUEST, "row 2, column 'player'");
        assertRefused(
                Workbooks.of(HEADINGS, List.of("a", 1), List.of("b", 2), List.of("合计", 3)),
                INVALID_REQUEST,
                "?totals=skip");
        assertRefused(Workbooks.of(List.of("a", 1, 2), HEADINGS), INVALID_REQUEST, "above the headings");
    }

    @Test
    void aFormulaCountsByItsSavedValueAndOnlyWhereItIsUsed() {
        String player = "<c t='str'><f>X1</f><v>b</v></c>";
        assertThat(XLSX.scores(
                        withRows("<row>" + player + "<c><f>1+1</f><v>2</v></c><c/><c t='e'><v>#N/A</v></c></row>")))
                .containsExactly("ada=12345", "b=2");
        assertRefused(
                withRows("<row><c t='e'><v>#N/A</v></c><c><v>2</v></c></row>"),
                INVALID_REQUEST,
                "row 3, column 'player': player is the error '#N/A'");
        assertRefused(withRows("<row>" + player + "<c><f>1+1</f><v/></c></row>"), INVALID_REQUEST, "no saved value");
    }

    @Test
    void textIsJoinedAndUnescapedWithoutItsPronunciation() {
        String name = "<is><r><t>山</t></r><r><t>田_x005F_x0041_</t></r><rPh><t>ヤマダ</t></rPh></is>";
        assertThat(XLSX.scores(withRows("<row><c t='inlineStr'>" + name + "</c><c><v>2</v></c></row>")))
                .contains("山田_x0041_=2");
    }

    @Test
    void readsMoreSharedStringsAndAmpersandsThanAnyBufferHolds() {
        String strings = IntStream.range(0, 10_000)
                .mapToObj(i -> "<si><t>" + "&amp;".repeat(i == 5000 ? 40_000 : 15) + i + "</t></si>")
                .collect(Collectors.joining());
        byte[] file = Workbooks.edited(
                withRows("<row><c t='s'><v>10003</v></c><c><v>2</v></c><c/><c t='s'><v>5004</v></c></row>"),
                "xl/sharedStrings.xml",
                xml -> xml.replace("</sst>", strings + "</sst>"));
        assertThat(XLSX.scores(file)).containsExactly("ada=12345", "&".repeat(15) + "9999=2");
    }

    @Test
    void readsTheFirstVisibleSheetOrTheNamedOne() {
        byte[] file = Workbooks.build(workbook -> {
            Workbooks.addSheet(workbook, "Old", HEADINGS, List.of("a", 1));
            Workbooks.addSheet(workbook, "May", HEADINGS, List.of("a", 2));
            Workbooks.addSheet(workbook, "Bare", List.of("a", 3));
            workbook.setActiveSheet(1);
            workbook.setSheetHidden(0, true);
        });
        assertThat(XLSX.scores(file)).containsExactly("a=2");
        assertThat(XLSX.with("sheet=old").scores(file)).containsExactly("a=1");
        assertThat(XLSX.with("sheet=Bare&columns=player,score").scores(file)).containsExactly("a=3");
        for (String sheet : List.of("June", "Bare")) {
            assertThatThrownBy(() -> XLSX.with("sheet=" + sheet).scores(file))
                    .hasMessageContaining("'[Old, May, Bare]' with ?sheet=NAME");
        }
    }

    @Test
    void refusesOtherFilesAndDamagedOnes() throws IOException {
        var old = new ByteArrayOutputStream();
        try (var workbook = new HSSFWorkbook()) {
            workbook.write(old);
        }
        assertRefused(old.toByteArray(), INVALID_REQUEST, "has a password, or is in the older .xls format");
        assertRefused(new byte[0], INVALID_REQUEST, "not an .xlsx workbook");
        assertRefused(Workbooks.zip(Map.of("scores.csv", "player,score"), 1), INVALID_REQUEST, "not an .xlsx workbook");
        assertRefused(withRows("<row><c t='s'><v>99</v></c></row>"), INVALID_REQUEST, "damaged");
        String stored = new String(Workbooks.zip(Workbooks.unzip(PLAIN), 0), StandardCharsets.ISO_8859_1);
        assertRefused(
                stored.replace("12345", "92345").getBytes(StandardCharsets.ISO_8859_1), INVALID_REQUEST, "damaged");
        String cut = stored.substring(0, 100) + "x".repeat(1 << 20);
        assertRefused(cut.getBytes(StandardCharsets.ISO_8859_1), INVALID_REQUEST, "damaged");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[Content_Types].xml",
                "xl/_rels/workbook.xml.rels",
                "xl/styles.xml",
                "xl/sharedStrings.xml",
                Workbooks.SHEET
            })
    void stopsInAPartThatWouldFillTheHeap(String part) {
        assertRefused(
                Workbooks.edited(PLAIN, part, xml -> xml + "<!--" + "x".repeat(2 << 20) + "-->"),
                TOO_LARGE,
                "too large");
    }

    @Test
    void stopsInTooManyPartsAndInAnOverlongRow() {
        Map<String, String> parts = Workbooks.unzip(PLAIN);
        IntStream.range(0, 20_000).forEach(i -> parts.put("xl/part" + i + ".xml", ""));
        assertRefused(Workbooks.zip(parts, 1), TOO_LARGE, "list of parts");
        assertRefused(
                withRows(IntStream.range(0, 3000).mapToObj(i -> "<x" + i + "/>").collect(Collectors.joining())),
                TOO_LARGE,
                "XML names");
        String cell = "<c t='str'><v>" + "x".repeat(30_000) + "</v></c>";
        assertRefused(withRows("<row>" + cell.repeat(3) + "</row>"), TOO_LARGE, "row 3: a row may have");
    }

    private static byte[] withRows(String xml) {
        return Workbooks.edited(PLAIN, Workbooks.SHEET, sheet -> sheet.replace("</sheetData>", xml + "</sheetData>"));
    }

    private static void assertRefused(byte[] file, Problem.Code code, String cause) {
        assertThatThrownBy(() -> XLSX.scores(file))
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(
                        Problem.class, problem -> assertThat(problem.code()).isEqualTo(code));
    }
}
