package leaderboard.core.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoresTest {
    @ParameterizedTest
    @CsvSource({
        "1.50, 1, 15, 1.5",
        "100, 2, 10000, 100",
        "-0.0, 3, 0, 0",
        "1e3, 0, 1000, 1000",
        "0.000000001, 9, 1, 0.000000001",
        "9007199254740993, 0, 9007199254740993, 9007199254740993",
        "-9223372036.854775808, 9, -9223372036854775808, -9223372036.854775808"
    })
    void scoresAreExactAndWrittenPlainly(String text, int decimals, long units, String written) {
        assertThat(units(text, decimals)).isEqualTo(units);
        assertThat(Scores.format(units, decimals)).isEqualTo(written);
    }

    @ParameterizedTest
    @CsvSource({
        "1.5, 0, whole number",
        "0.001, 2, decimals",
        "1e-999999999, 9, decimals",
        "1e999999999, 0, must be from",
        "1e2147483647, 9, must be from",
        "9223372036854775808, 0, must be from",
        "9223372036.854775808, 9, must be from",
        "'', 0, a number",
        "NaN, 0, a number",
        "'1,5', 1, a number",
        "٣, 0, a number",
        "0x10, 0, a number"
    })
    void nothingIsRoundedOrGuessed(String text, int decimals, String cause) {
        assertThatThrownBy(() -> units(text, decimals))
                .isInstanceOf(Problem.class)
                .hasMessageContainingAll("points", cause);
    }

    private static long units(String text, int decimals) {
        return Scores.toUnits("points", Scores.parse("points", text), decimals);
    }
}
