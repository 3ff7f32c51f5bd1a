package leaderboard.service.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import leaderboard.core.value.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NdjsonRowsTest {
    private static final Sample NDJSON = Sample.of(Format.NDJSON);
    private static final Sample WINS = NDJSON.on("{'subscores': [{'name': 'wins', 'order': 'desc'}]}");
    private static final String ROW = "{\"player\": \"é\", \"score\": 1.5, \"other\": [1]}";

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void countsLinesAcrossBuffers(String lineEnd) {
        String file = "\uFEFF" + (ROW + lineEnd + lineEnd).repeat(10_000);
        assertThat(NDJSON.scores(file + ROW)).hasSize(10_001).containsOnly("é=1.5");
        assertThatThrownBy(() -> NDJSON.scores(file + "{\"score\": 1}"))
                .hasMessageStartingWith("Line 20001: player is required");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [{"player": "a", "score": 1}]                        | one JSON object
            {"player": "a", "score": 1} {"player": "b"}          | Not valid JSON
            {"player": "a", "score": 1, "score": 2}              | Duplicate
            {"player": "a", "score": 1                           | Not valid JSON
            {"player": 7.0, "score": 1}                          | player must be a string
            {"player": "a", "score": 1, "subscores": {"win": 1}} | subscores names 'win'
            {"player": "a", "score": null}                       | ?emptyScores=skip
            {"player": "a", "score": 1, "at": 1760000000}        | ?times=unix
            {"player": "a", "score": 1, "metadata": 1}           | metadata must be a JSON object
            """)
    void namesTheLineAndTheCause(String row, String cause) {
        assertThatThrownBy(() -> NDJSON.scores(ROW + "\n" + row))
                .hasMessageStartingWith("Line 2: ")
                .hasMessageContaining(cause);
    }

    @Test
    void subscoresAreNestedOrFieldsOfTheirOwn() {
        List<Row> rows = WINS.rows("""
                {"player": "a", "score": 1, "subscores": {"wins": 3}}
                {"player": "b", "score": 1, "wins": 3}""");
        assertThat(rows)
                .extracting(row -> row.extras().subscores())
                .containsExactly(Map.of("wins", new BigDecimal(3)), Map.of("wins", new BigDecimal(3)));
    }

    @Test
    void aMappedFieldMustBeInSomeRow() {
        Sample mapped = NDJSON.with("tieTime=made");
        assertThatThrownBy(() -> mapped.rows(ROW + "\n" + ROW))
                .hasMessageStartingWith("The end of the file: the query parameter tieTime names the field 'made'");
        String dated = "{\"player\": \"a\", \"score\": 1, \"made\": \"2026-10-10\"}";
        assertThat(mapped.rows(ROW + "\n" + dated + "\n" + ROW)).hasSize(3);
        assertThat(mapped.rows("\n")).isEmpty();
    }

    @Test
    void aSubscoreMustBeInSomeRowUnlessTheFileIsSaidToHaveNone() {
        String file = "{\"player\": \"a\", \"score\": 1, \"W\": 3}";
        assertThatThrownBy(() -> WINS.rows(file)).hasMessageContaining("?subscores.wins=FIELD");
        assertThat(WINS.with("subscores.wins=W").rows(file).getFirst().extras().subscores())
                .isEqualTo(Map.of("wins", new BigDecimal(3)));
        assertThat(WINS.with("subscores.wins=").rows(file).getFirst().extras().subscores())
                .isEmpty();
    }

    @Test
    void readsWholeNumbersAsIdsAndStringsAsDurations() {
        List<Row> rows =
                NDJSON.on("{'unit': 'milliseconds'}").with("times=unix").rows("""
                {"player": 76500000000000000001, "score": "1:23.456", "at": 1.76E9}""");
        assertThat(rows).singleElement().satisfies(row -> {
            assertThat(row.player()).hasToString("76500000000000000001");
            assertThat(row.score()).isEqualByComparingTo("83456");
            assertThat(row.at()).isEqualTo(1_760_000_000_000_000L);
        });
    }

    @Test
    void rowsWithNoScoreAreSkippedButNotAWholeFileOfThem() {
        String file = ROW + "\n{\"member\": \"x\"}\n\n{\"player\": \"b\", \"score\": \"\"}";
        Sample.Result result = NDJSON.with("emptyScores=skip").read(file);
        assertThat(result.scores()).containsExactly("é=1.5");
        assertThat(result.skipped()).isEqualTo(2);
        assertThat(result.ignored()).containsExactly("other", "member");
        assertThatThrownBy(() -> NDJSON.rows("{\"name\": \"a\", \"points\": 1}"))
                .hasMessageContaining("?player=FIELD");
        assertThatThrownBy(() -> NDJSON.with("emptyScores=skip").rows("{\"player\": \"a\", \"points\": 1}"))
                .hasMessageContaining("no row has the field 'score'");
    }

    @Test
    void stopsInALineThatNeverEnds() {
        assertThatThrownBy(() -> NDJSON.rows(Sample.endless("\n{", " ")))
                .hasMessageStartingWith("Line 2: a line may have")
                .hasFieldOrPropertyWithValue("code", Problem.Code.TOO_LARGE);
    }
}
