package leaderboard.service.file;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import leaderboard.core.value.Labels;
import leaderboard.core.value.Problem;
import org.jspecify.annotations.Nullable;

/** An import's parameters by name. Each method gives null, or nothing, for one that is absent. */
record Parameters(Map<String, String> values) {

    @Nullable
    String text(String name) {
        return values.get(name);
    }

    <E extends Enum<E>> @Nullable E label(String name, Class<E> type) {
        String text = text(name);
        return text == null ? null : Labels.parse(type, name, text);
    }

    @Nullable
    String oneOf(String name, String... choices) {
        String text = text(name);
        if (text != null && !List.of(choices).contains(text)) {
            throw Problem.invalid(name + " must be " + String.join(" or ", choices) + ", not " + Problem.quote(text));
        }
        return text;
    }

    @Nullable
    Boolean flag(String name) {
        String text = oneOf(name, "true", "false");
        return text == null ? null : Boolean.valueOf(text);
    }

    /** The comma-separated items. */
    List<String> list(String name) {
        String text = text(name);
        return text == null
                ? List.of()
                : Arrays.stream(text.split(",", -1)).map(String::strip).toList();
    }
}
