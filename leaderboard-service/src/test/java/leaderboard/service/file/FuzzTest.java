package leaderboard.service.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import leaderboard.core.board.Unit;
import leaderboard.core.value.Problem;
import leaderboard.service.file.Workbooks.Formatted;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whatever a parser is given, it returns a value or refuses with a 400 or 413. The seeds are fixed. */
class FuzzTest {
    private static final List<String> PIECES = List.of(
            "0",
            "1",
            "9",
            "12",
            "59",
            "2026",
            "1760000000",
            "99999999999999999999",
            ".",
            ",",
            ":",
            ";",
            "-",
            "+",
            "/",
            " ",
            "\t",
            "\n",
            "\r",
            "\"",
            "'",
            "e",
            "E+15",
            "e999999999",
            "T",
            "Z",
            "PM",
            "Oct",
            "−",
            "\u00A0",
            "٣",
            "😀",
            "\0",
            "\uFEFF",
            "{",
            "}",
            "[",
            "]",
            "null",
            "\\ud800",
            "Total",
            "#N/A",
            "player",
            "score",
            "<",
            ">",
            "&");
    private static final String BOARD =
            "{'decimals': 3, 'unit': 'seconds', 'subscores': [{'name': 'wins', 'order': 'desc'}]}";
    private static final List<String> OPTIONS = List.of(
            "dryRun=true",
            "times=unix",
            "times=unix-ms",
            "emptyScores=skip",
            "totals=skip",
            "decimal=comma",
            "escaped=true");
    private static final byte[] WORKBOOK = Workbooks.of(
            List.of("player", "score", "wins", "at"),
            List.of("ada", 12.5, 3, new Formatted(46308.5, "m/d/yy h:mm")),
            List.of(7, new Formatted(0.025, "[h]:mm:ss"), 1));

    private final Random random = new Random(7);

    @Test
    void aCellIsReadOrRefused() {
        int numbers = 0;
        for (int i = 0; i < 30_000; i++) {
            String cell = i % 2 == 0
                    ? noise(1 + random.nextInt(5))
                    : mutate(pick(List.of("1,234.5", "2:41:05.5", "2026-10-13T18:00:30.5Z", "13 Oct 2026 6:00 PM")));
            if (cell.isEmpty()) {
                continue;
            }
            Optional<BigDecimal> number =
                    attempt(cell, () -> new NumberCells(random.nextBoolean(), null).parse("score", cell));
            if (number.isPresent() && !cell.toLowerCase(Locale.ROOT).contains("e")) {
                numbers++;
                assertThat(number.get().unscaledValue().abs())
                        .as(cell)
                        .isEqualTo(new BigDecimal(cell.replaceAll("\\D", "")).toBigInteger());
            }
            attempt(cell, () -> new DurationCells(Unit.MILLISECONDS).parse("score", cell));
            attempt(
                    cell,
                    () -> new TimeCells(Sample.BOARD, null, pick(List.of(TimeUnit.SECONDS, TimeUnit.MILLISECONDS)))
                            .parse("at", cell));
            attempt(cell, () -> SpreadsheetText.read(cell, null));
        }
        assertThat(numbers).isGreaterThan(500);
    }

    @Test
    void anyDurationComesBackExactlyFromTextAndFromASheet() {
        DurationCells durations = new DurationCells(Unit.MILLISECONDS);
        for (int i = 0; i < 10_000; i++) {
            Duration time = Duration.ofMillis(random.nextLong(1L << (1 + random.nextInt(32))));
            String text = String.format(
                    Locale.ROOT, "%d:%02d.%03d", time.toMinutes(), time.toSecondsPart(), time.toMillisPart());
            String cell = CellFormat.of("[h]:mm:ss")
                    .cell(time.toMillis() / 86_400_000.0, false)
                    .text();
            assertThat(List.of(durations.parse("score", text), durations.parse("score", cell)))
                    .allSatisfy(value -> assertThat(value).isEqualByComparingTo(BigDecimal.valueOf(time.toMillis())));
        }
    }

    @Test
    void anyNumberOfFifteenDigitsComesBackExactlyFromASheet() {
        for (int i = 0; i < 10_000; i++) {
            BigDecimal number = BigDecimal.valueOf(random.nextLong() % 1_000_000_000_000_000L, random.nextInt(10));
            assertThat(new BigDecimal(
                            CellFormat.GENERAL.cell(number.doubleValue(), false).text()))
                    .isEqualByComparingTo(number);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"CSV", "NDJSON"})
    void aDamagedTextFileIsReadOrRefused(Format format) {
        String file = format == Format.CSV
                ? "Title\nplayer,score,wins,at\n\"ada \",12.5,3,2026-10-13 18:00\nbo,1:23.456,,\n,,1,\n"
                : """
                {"player": "ada", "score": 12.5, "subscores": {"wins": 3}, "at": 1760000000, "metadata": {"m": 1}}
                {"player": 7, "score": "1:23.456", "wins": 1, "tieTime": "2026-10-13"}""";
        Sample sample = Sample.of(format).on(BOARD);
        int read = 0;
        for (int i = 0; i < 3000; i++) {
            String text = mutate(file);
            byte[] bytes = i % 10 == 0 ? flip(text.getBytes(UTF_8)) : text.getBytes(UTF_8);
            String option = format == Format.CSV && i % 7 == 0 ? "columns=player,score,wins" : pick(OPTIONS);
            read += attempt(text, () -> sample.with(option).rows(bytes)).isPresent() ? 1 : 0;
        }
        assertThat(read).isBetween(30, 2970);
    }

    @Test
    void aDamagedArchiveIsReadRightlyOrRefused() {
        Sample sample = Sample.of(Format.XLSX).on(BOARD);
        List<Row> rows = sample.rows(WORKBOOK);
        byte[] stored = Workbooks.zip(Workbooks.unzip(WORKBOOK), 0);
        for (int i = 0; i < 400; i++) {
            byte[] whole = i % 2 == 0 ? WORKBOOK : stored;
            byte[] bytes = i % 20 == 0 ? Arrays.copyOf(whole, random.nextInt(whole.length)) : flip(whole);
            assertThat(attempt("round " + i, () -> sample.rows(bytes)).orElse(rows))
                    .as("round %d", i)
                    .isEqualTo(rows);
        }
    }

    @Test
    void aWorkbookWithDamagedPartsIsReadOrRefused() {
        Sample sample = Sample.of(Format.XLSX).on(BOARD);
        Map<String, String> whole = Workbooks.unzip(WORKBOOK);
        int read = 0;
        for (int i = 0; i < 400; i++) {
            Map<String, String> parts = new LinkedHashMap<>(whole);
            String part = i % 2 == 0 ? Workbooks.SHEET : pick(List.copyOf(parts.keySet()));
            parts.put(part, mutate(parts.get(part)));
            read += attempt(parts.get(part), () -> sample.rows(Workbooks.zip(parts, 1)))
                            .isPresent()
                    ? 1
                    : 0;
        }
        assertThat(read).isBetween(4, 396);
    }

    private static <T> Optional<T> attempt(String input, Supplier<T> parser) {
        try {
            return Optional.ofNullable(parser.get());
        } catch (Problem problem) {
            assertThat(problem.code()).as(input).isIn(Problem.Code.INVALID_REQUEST, Problem.Code.TOO_LARGE);
            return Optional.empty();
        } catch (RuntimeException e) {
            throw new AssertionError("Failed on: " + input, e);
        }
    }

    private String mutate(String text) {
        StringBuilder mutated = new StringBuilder(text);
        for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
            int at = random.nextInt(mutated.length() + 1);
            mutated.replace(at, at + random.nextInt(4), noise(random.nextInt(3)));
        }
        return mutated.toString();
    }

    private byte[] flip(byte[] bytes) {
        byte[] flipped = bytes.clone();
        flipped[random.nextInt(flipped.length)] ^= (byte) (1 << random.nextInt(8));
        return flipped;
    }

    private String noise(int pieces) {
        StringBuilder noise = new StringBuilder();
        random.ints(pieces, 0, PIECES.size()).forEach(piece -> noise.append(PIECES.get(piece)));
        return noise.toString();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
