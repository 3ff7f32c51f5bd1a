package leaderboard.core.value;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** Enum constants as callers write them: in lower case. */
public final class Labels {
    private Labels() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public static <E extends Enum<E>> Optional<E> find(Class<E> type, String label) {
        for (E constant : type.getEnumConstants()) {
            if (of(constant).equals(label)) {
                return Optional.of(constant);
            }
        }
        return Optional.empty();
    }

    public static <E extends Enum<E>> E parse(Class<E> type, String field, String label) {
        return find(type, label)
                .orElseThrow(() -> Problem.invalid(field + " must be one of "
                        + Arrays.stream(type.getEnumConstants()).map(Labels::of).toList() + ", not "
                        + Problem.quote(label)));
    }
}
