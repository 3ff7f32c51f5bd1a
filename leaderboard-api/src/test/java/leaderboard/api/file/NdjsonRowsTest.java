package leaderboard.api.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import leaderboard.shard.board.Operator;
import leaderboard.shard.value.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NdjsonRowsTest {
    private static final String ROW = "{\"player\": \"é\", \"score\": 1.5, \"other\": [1]}";

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void countsLinesAcrossBuffers(String lineEnd) {
        String file = "\uFEFF" + (ROW + lineEnd + lineEnd).repeat(10_000);
        assertThat(Sample.scores(Format.NDJSON, file + ROW)).hasSize(10_001).containsOnly("é=1.5");
        assertThatThrownBy(() -> Sample.scores(Format.NDJSON, file + "{}"))
                .hasMessageStartingWith("Line 20001: player is required");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [{"player": "a", "score": 1}]                        | one JSON object
            {"player": "a", "score": 1} {"player": "b"}          | Not valid JSON
            {"player": "a", "score": 1, "score": 2}              | Duplicate
            {"player": "a", "score": 1                           | Not valid JSON
            {"player": 7, "score": 1}                            | player must be a string
            {"player": "a", "score": 1, "subscores": {"win": 1}} | subscores names 'win'
            {"player": "a", "score": 1, "metadata": 1}           | metadata must be a JSON object
            """)
    void namesTheLineAndTheCause(String row, String cause) {
        assertThatThrownBy(() -> Sample.scores(Format.NDJSON, ROW + "\n" + row))
                .hasMessageStartingWith("Line 2: ")
                .hasMessageContaining(cause);
    }

    @Test
    void subscoresAreNestedOrFieldsOfTheirOwn() {
        List<Row> rows = Sample.read(Format.NDJSON, Sample.ALLTIME, """
                {"player": "a", "score": 1, "subscores": {"wins": 3}}
                {"player": "b", "score": 1, "wins": 3}""");
        assertThat(rows)
                .extracting(row -> row.extras().subscores())
                .containsExactly(Map.of("wins", new BigDecimal(3)), Map.of("wins", new BigDecimal(3)));
    }

    @Test
    void aMappedFieldMustBeInSomeRow() {
        var options =
                new ImportOptions(Operator.SET, Sample.ALLTIME.cadences(), Map.of("tieTime", "made"), null, null, null);
        assertThatThrownBy(() -> Sample.read(Format.NDJSON, options, ROW + "\n" + ROW))
                .hasMessageStartingWith("The end of the file: the query parameter tieTime names the field 'made'");
        String dated = "{\"player\": \"a\", \"score\": 1, \"made\": \"2026-10-10\"}";
        assertThat(Sample.read(Format.NDJSON, options, ROW + "\n" + dated + "\n" + ROW))
                .hasSize(3);
        assertThat(Sample.read(Format.NDJSON, options, "\n")).isEmpty();
    }

    @Test
    void stopsInALineThatNeverEnds() {
        assertThatThrownBy(() -> Sample.read(Format.NDJSON, Sample.ALLTIME, Sample.endless("\n{", " ")))
                .hasMessageStartingWith("Line 2: a line may have")
                .hasFieldOrPropertyWithValue("code", Problem.Code.TOO_LARGE);
    }
}
