package leaderboard.service.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import leaderboard.core.board.Unit;
import leaderboard.core.value.Times;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellsTest {
    private final TimeCells times = new TimeCells(Sample.BOARD, null, null);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            , | 1.234        | 1.234
            , | 1,234.5      | 1234.5
            , | 1,234,567    | 1234567
            , | +.5          | 0.5
            , | 1e-05        | 0.00001
            , | 1.2345E+03   | 1234.5
            ; | −1.234,5     | -1234.5
            ; | 0,234        | 0.234
            ; | 1234,567     | 1234.567
            ; | 1 234        | 1234
            ; | 1'234.50     | 1234.5
            """)
    void readsANumberThatHasOneMeaning(char separator, String cell, BigDecimal value) {
        assertThat(new NumberCells(separator == ',', null).parse("score", cell)).isEqualByComparingTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            , | 1,234    | ambiguous
            ; | 1,234    | ambiguous
            ; | 1.000    | ambiguous
            , | 2,5      | ?decimal=comma
            , | 1.23E+15 | scientific notation
            ; | 1,23E+15 | scientific notation
            , | 1,23,4   | must be a number
            , | 12 5     | must be a number
            , | 50%      | must be a number
            , | -        | must be a number
            """)
    void refusesOtherNumbers(char separator, String cell, String cause) {
        assertThatThrownBy(() -> new NumberCells(separator == ',', null).parse("score", cell))
                .hasMessageContaining(cause);
    }

    @Test
    void aStatedMarkReadsWhatItsLocalesWrite() {
        Random random = new Random(2);
        for (Locale locale : List.of(Locale.US, Locale.GERMANY, Locale.FRANCE)) {
            var cells =
                    new NumberCells(false, locale.equals(Locale.US) ? NumberCells.Mark.POINT : NumberCells.Mark.COMMA);
            for (int i = 0; i < 2000; i++) {
                BigDecimal value = BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(4));
                String cell = NumberFormat.getInstance(locale).format(value);
                assertThat(cells.parse("score", cell)).as(cell).isEqualByComparingTo(value);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2026-10-13                   | 2026-10-13T04:00:00Z
            2026/1/3                     | 2026-01-03T05:00:00Z
            13.10.2026                   | 2026-10-13T04:00:00Z
            10/13/2026 12:05 AM          | 2026-10-12T22:05:00Z
            3-Apr-2026                   | 2026-04-03T04:00:00Z
            Friday, April 3rd, 2026      | 2026-04-03T04:00:00Z
            2026-10-13 18:00:30.25       | 2026-10-13T16:00:30.250Z
            2026-10-13 18:00:30 UTC      | 2026-10-13T18:00:30Z
            2026-10-25T02:30:00.5+01:00  | 2026-10-25T01:30:00.500Z
            """)
    void readsATimeInTheBoardsZone(String cell, String instant) {
        assertThat(Times.format(times.parse("at", cell))).isEqualTo(instant);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            03/04/2026           | ?dates=dmy
            13/04/26             | four digits
            2026-03-29 02:30     | never happened in Europe/Berlin
            2026-10-25T02:30:00  | happened twice in Europe/Berlin
            2026-02-30           | no real date
            0026-02-03           | years 1000 to 9999
            1760000000           | ?times=unix
            2026-10-13 18:00 EST | must be a date
            """)
    void refusesOtherTimes(String cell, String cause) {
        assertThatThrownBy(() -> times.parse("at", cell)).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"DMY, 2026-04-03", "MDY, 2026-03-04"})
    void aStatedOrderSettlesADate(TimeCells.Order order, String day) {
        assertThat(new TimeCells(Sample.BOARD, order, null).parse("at", "03/04/2026"))
                .isEqualTo(times.parse("at", day));
    }

    @ParameterizedTest
    @CsvSource({
        "SECONDS, 1760000000, 2025-10-09T08:53:20Z",
        "SECONDS, 1760000000.25, 2025-10-09T08:53:20.250Z",
        "SECONDS, -86400, 1969-12-31T00:00:00Z",
        "MILLISECONDS, 1760000000123, 2025-10-09T08:53:20.123Z",
        "MILLISECONDS, 2025-10-09T08:53:20Z, 2025-10-09T08:53:20Z"
    })
    void readsUnixTimesInTheStatedUnit(TimeUnit unit, String cell, String instant) {
        assertThat(Times.format(new TimeCells(Sample.BOARD, null, unit).parse("at", cell)))
                .isEqualTo(instant);
    }

    @ParameterizedTest
    @CsvSource({
        "SECONDS, 1760000000123, send ?times=unix-ms",
        "MILLISECONDS, 1760000000, send ?times=unix if",
        "MILLISECONDS, 1760000000123456, too large"
    })
    void refusesAUnixTimeInAnotherUnit(TimeUnit unit, String cell, String cause) {
        assertThatThrownBy(() -> new TimeCells(Sample.BOARD, null, unit).parse("at", cell))
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MILLISECONDS | 1:23.456  | 83456
            MILLISECONDS | 01:23,4   | 83400
            SECONDS      | 41:05     | 2465
            SECONDS      | 125:05    | 7505
            SECONDS      | 2:41:05.5 | 9665.5
            """)
    void readsADurationInTheBoardsUnit(Unit unit, String cell, BigDecimal value) {
        assertThat(new DurationCells(unit).parse("score", cell)).isEqualByComparingTo(value);
    }

    @ParameterizedTest
    @CsvSource({
        ", 1:23.456, set its unit",
        "SECONDS, 1:23:456, must be a duration",
        "SECONDS, 1:75, must be a duration",
        "SECONDS, 1:5, must be a duration",
        "SECONDS, +1:05, must be a duration"
    })
    void refusesOtherDurations(Unit unit, String cell, String cause) {
        assertThatThrownBy(() -> new DurationCells(unit).parse("score", cell)).hasMessageContaining(cause);
    }

    @Test
    void readsEveryTimeThatAnExportWrites() {
        Random random = new Random(3);
        for (int i = 0; i < 5000; i++) {
            long time = random.nextLong(-30_000_000_000L, 250_000_000_000L) * Times.SECOND
                    + random.nextLong(3) * random.nextLong(500_000);
            assertThat(times.parse("at", Times.format(time))).isEqualTo(time);
        }
    }

    @Test
    void anEscapedTextStartsNoFormulaAndReadsBack() {
        Random random = new Random(4);
        List<String> pieces = List.of("=", "+", "-", "@", "'", ";", "\"", " ", "a", "1.2E+15", "#N/A");
        for (int i = 0; i < 20_000; i++) {
            StringBuilder text = new StringBuilder();
            random.ints(1 + random.nextInt(5), 0, pieces.size()).forEach(piece -> text.append(pieces.get(piece)));
            String cell = SpreadsheetText.escape(text.toString());
            assertThat(cell).doesNotContainPattern("(^|;[\" ]*)[-=+@]");
            assertThat(SpreadsheetText.read(cell, true)).isEqualTo(text.toString());
        }
    }
}
