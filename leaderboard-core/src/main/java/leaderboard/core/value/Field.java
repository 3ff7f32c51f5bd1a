package leaderboard.core.value;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A JSON value and the path that names it in an error. A null counts as absent; asking an absent field for its value
 * refuses the request, so optional ones go through {@link #or}.
 */
public record Field(String path, JsonNode node) {

    public static Field root(JsonNode node) {
        return new Field("", node);
    }

    public Field get(String name) {
        return new Field(path.isEmpty() ? name : path + "." + name, node.path(name));
    }

    public boolean present() {
        return !node.isMissingNode() && !node.isNull();
    }

    public <T> T or(T fallback, Function<Field, T> reader) {
        return present() ? reader.apply(this) : fallback;
    }

    public <T> @Nullable T orNull(Function<Field, T> reader) {
        return present() ? reader.apply(this) : null;
    }

    /** Requires an object with no fields but these. */
    public Field only(Collection<String> known) {
        expect(node.isObject(), "a JSON object");
        for (String name : node.propertyNames()) {
            if (!known.contains(name)) {
                throw Problem.invalid("Unknown field " + Problem.quote(get(name).path) + "; the fields are " + known);
            }
        }
        return this;
    }

    /** The fields of an object that are present, by name. */
    public <T> Map<String, T> map(Function<Field, T> reader) {
        expect(node.isObject(), "a JSON object");
        Map<String, T> values = new LinkedHashMap<>();
        for (String name : node.propertyNames()) {
            if (get(name).present()) {
                values.put(name, reader.apply(get(name)));
            }
        }
        return values;
    }

    public <T> List<T> list(int maxSize, Function<Field, T> reader) {
        expect(node.isArray(), "a list");
        if (node.size() > maxSize) {
            throw Problem.invalid(path + " may hold " + maxSize + " items, not " + node.size());
        }
        return IntStream.range(0, node.size())
                .mapToObj(i -> reader.apply(new Field(path + "[" + i + "]", node.get(i))))
                .toList();
    }

    public String text() {
        expect(node.isString(), "a string");
        return node.stringValue();
    }

    public boolean flag() {
        expect(node.isBoolean(), "true or false");
        return node.booleanValue();
    }

    public long whole(long min, long max) {
        expect(
                node.isIntegralNumber()
                        && node.canConvertToLong()
                        && node.longValue() >= min
                        && node.longValue() <= max,
                "a whole number from " + min + " to " + max);
        return node.longValue();
    }

    /** A number, whether bare or in quotes. */
    public BigDecimal number() {
        expect(node.isNumber() || node.isString(), "a number");
        return node.isNumber() ? node.decimalValue() : Scores.parse(path, node.stringValue());
    }

    public long time() {
        return Times.parse(path, node.isNumber() ? node.toString() : text());
    }

    public Duration duration() {
        return Times.parseDuration(path, text());
    }

    public <E extends Enum<E>> E label(Class<E> type) {
        return Labels.parse(type, path, text());
    }

    public void expect(boolean holds, String expected) {
        if (!holds) {
            String name = path.isEmpty() ? "The body" : path;
            throw Problem.invalid(
                    present()
                            ? name + " must be " + expected + ", not " + Problem.quote(node)
                            : name + " is required: " + expected);
        }
    }
}
