package leaderboard.core.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PlayerIdTest {
    static List<String> accepted() {
        return List.of("a", "/\\;%+:{#\"'", "a  b", "...", "😀".repeat(32), "x".repeat(128));
    }

    static List<String> refused() {
        return List.of(
                "",
                ".",
                "..",
                " a",
                "a ",
                "a\u00a0",
                "\u3000a",
                "a\nb",
                "a\0b",
                "a\u007fb",
                "a\u0085b",
                "\ud83d",
                "a\ude00b",
                "x".repeat(129),
                "😀".repeat(32) + "x");
    }

    @ParameterizedTest
    @MethodSource("accepted")
    void anIdKeepsItsText(String text) {
        assertThat(PlayerId.parse(text)).hasToString(text);
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("refused")
    void aBadIdIsRefused(String text) {
        assertThatThrownBy(() -> PlayerId.parse(text))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("player");
    }

    @Test
    void idsAreNotNormalised() {
        assertThat(PlayerId.parse("é")).isNotEqualTo(PlayerId.parse("e\u0301")).isNotEqualTo(PlayerId.parse("É"));
    }
}
