package leaderboard.api.web;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Labels;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Scores;
import leaderboard.core.value.Times;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriUtils;

/** A request's query parameters, checked strictly. */
public final class Query {
    static final Query NONE = new Query(Map.of());

    private static final int DEFAULT_LIMIT = 100;
    private static final int MAX_LIMIT = 1000;

    private final Map<String, String> values;

    private Query(Map<String, String> values) {
        this.values = values;
    }

    static Query parse(@Nullable String raw, List<String> known) {
        if (raw == null) {
            return NONE;
        }
        Map<String, String> values = new HashMap<>();
        for (String pair : raw.replace('+', ' ').split("&", -1)) {
            if (pair.isEmpty()) {
                continue;
            }
            String[] parts = pair.split("=", 2);
            String name = decode("The query", parts[0]);
            if (!isKnown(name, known)) {
                throw Problem.invalid("Unknown query parameter " + Problem.quote(name) + "; this call takes "
                        + (known.isEmpty() ? "none" : known));
            }
            if (values.put(name, parts.length == 1 ? "" : decode(name, parts[1])) != null) {
                throw Problem.invalid("The query parameter " + name + " is given twice");
            }
        }
        return new Query(values);
    }

    /** A known name such as {@code subscores.NAME} stands for all that have its prefix. */
    private static boolean isKnown(String name, List<String> known) {
        int dot = name.indexOf('.');
        return known.contains(dot < 0 ? name : name.substring(0, dot) + ".NAME");
    }

    /** Percent-decodes, and refuses what is not UTF-8: replacing it would make two players one. */
    static String decode(String what, String encoded) {
        if (encoded.indexOf('%') < 0) {
            return encoded;
        }
        try {
            return utf8(what, UriUtils.decode(encoded, StandardCharsets.ISO_8859_1));
        } catch (IllegalArgumentException e) {
            throw Problem.invalid(what + " has a % that two hex digits do not follow; write a % itself as %25");
        }
    }

    static String utf8(String what, String bytes) {
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(Bytes.toArray(bytes)))
                    .toString();
        } catch (CharacterCodingException e) {
            throw Problem.invalid(what + " is not valid UTF-8");
        }
    }

    public Map<String, String> asMap() {
        return Map.copyOf(values);
    }

    public @Nullable String text(String name) {
        return values.get(name);
    }

    public String required(String name) {
        String value = values.get(name);
        if (value == null) {
            throw Problem.invalid("The query parameter " + name + " is required");
        }
        return value;
    }

    /** The comma-separated items; none when the parameter is absent. */
    public List<String> list(String name) {
        String value = values.get(name);
        return value == null
                ? List.of()
                : Arrays.stream(value.split(",", -1)).map(String::strip).toList();
    }

    public long whole(String name, long min, long max, long fallback) {
        String value = values.get(name);
        if (value == null) {
            return fallback;
        }
        try {
            long number = Long.parseLong(value);
            if (number >= min && number <= max) {
                return number;
            }
        } catch (NumberFormatException e) {
            throw notWhole(name, min, max, value);
        }
        throw notWhole(name, min, max, value);
    }

    private static Problem notWhole(String name, long min, long max, String value) {
        return Problem.invalid(name + " must be a whole number from " + min
                + (max == Long.MAX_VALUE ? " up" : " to " + max) + ", not " + Problem.quote(value));
    }

    public boolean flag(String name) {
        String value = values.getOrDefault(name, "false");
        if (!value.equals("true") && !value.equals("false")) {
            throw Problem.invalid(name + " must be true or false, not " + Problem.quote(value));
        }
        return value.equals("true");
    }

    public <E extends Enum<E>> E label(String name, E fallback) {
        String value = values.get(name);
        return value == null ? fallback : Labels.parse(fallback.getDeclaringClass(), name, value);
    }

    public @Nullable BigDecimal number(String name) {
        String value = values.get(name);
        return value == null ? null : Scores.parse(name, value);
    }

    /** The size of a page. */
    public long time(String name, long fallback) {
        String value = values.get(name);
        return value == null ? fallback : Times.parse(name, value);
    }

    public int limit() {
        return (int) whole("limit", 1, MAX_LIMIT, DEFAULT_LIMIT);
    }
}
