package leaderboard.core.board;

import java.util.List;
import java.util.regex.Pattern;
import leaderboard.core.value.Misconfiguration;
import org.jspecify.annotations.Nullable;

/** Names some boards, by patterns in which {@code *} stands for any text. */
public final class BoardPatterns {
    private BoardPatterns() {}

    public static boolean isPattern(String text) {
        return text.matches("[a-z0-9._*-]{1,64}");
    }

    /** Null stands for all boards. A pattern never matches the name under which a game is stored. */
    public static Pattern compile(@Nullable List<String> patterns) {
        return Pattern.compile(
                patterns == null
                        ? ".*"
                        : String.join("|", patterns).replace(".", "\\.").replace("*", "[^:]*"));
    }

    /** An empty list is more likely a failed substitution than a wish for every board. */
    public static void checkSetting(String variable, @Nullable List<String> patterns) {
        if (patterns != null && (patterns.isEmpty() || !patterns.stream().allMatch(BoardPatterns::isPattern))) {
            throw new Misconfiguration(
                    variable + "_BOARDS must be board patterns such as game1-*,shared; leave it out for all");
        }
    }
}
