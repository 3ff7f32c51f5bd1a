package leaderboard.service.file;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import leaderboard.core.board.Board;
import leaderboard.core.group.Memberships;
import leaderboard.core.order.Layout;
import leaderboard.core.value.Field;
import leaderboard.core.value.Problem;

/** Which field of an NDJSON row holds what, and which fields the file has had so far. */
final class NdjsonFields {
    private static final int MAX_IGNORED = 100;
    private static final int MAX_IGNORED_LENGTH = 200;

    private final ImportOptions options;

    /** The file's field for each subscore, and for each component that the caller mapped; empty if it has none. */
    private final Map<String, String> subscores = new TreeMap<>();

    private final Map<String, String> components = new TreeMap<>();
    private final Map<String, String> groups = new TreeMap<>();
    private final Set<String> used = new HashSet<>(Set.of("subscores", "components", "metadata"));
    private final Set<String> seen = new HashSet<>();
    private final Set<String> ignored = new LinkedHashSet<>();

    NdjsonFields(Board board, ImportOptions options) {
        Layout layout = board.layout();
        this.options = options;
        layout.subscores()
                .forEach(subscore -> subscores.put(
                        subscore.name(),
                        options.renamed().getOrDefault("subscores." + subscore.name(), subscore.name())));
        for (String name : layout.components()) {
            components.compute(name, (_, _) -> options.renamed().get("components." + name));
        }
        ImportOptions.FIELDS.forEach(field -> used.add(options.heading(field)));
        used.addAll(subscores.values());
        used.addAll(components.values());
        board.definition()
                .groups()
                .names()
                .forEach(name -> groups.put(name, options.renamed().getOrDefault("groups." + name, name)));
        groups.values().forEach(field -> Collections.addAll(used, field, "groups"));
    }

    /** An empty string is what a converter makes of an empty cell. */
    static boolean isEmpty(Field field) {
        return !field.present() || (field.node().isString() && field.text().isBlank());
    }

    void note(Field row) {
        for (String name : row.node().propertyNames()) {
            if (used.contains(name)) {
                seen.add(name);
            } else if (ignored.size() < MAX_IGNORED && name.length() <= MAX_IGNORED_LENGTH) {
                ignored.add(name);
            }
        }
    }

    Map<String, BigDecimal> subscores(Field row, Function<Field, BigDecimal> reader) {
        return parts(row, "subscores", subscores, reader);
    }

    Map<String, BigDecimal> components(Field row, Function<Field, BigDecimal> reader) {
        return parts(row, "components", components, reader);
    }

    /** A board with no groups ignores them, as it does any unknown field. */
    Memberships groups(Field row, Function<Field, String> reader) {
        return groups.isEmpty() ? Memberships.NONE : Memberships.of(parts(row, "groups", groups, reader));
    }

    /**
     * From the object that an export writes, or else from fields of their own, as columns are. An empty one is left
     * out, so that the board's rules decide what it counts; they also refuse a name in the object that is unknown.
     */
    private <T> Map<String, T> parts(Field row, String object, Map<String, String> sources, Function<Field, T> reader) {
        if (sources.isEmpty() && !row.node().has(object)) {
            return Map.of();
        }
        Map<String, Field> nested = row.get(object).or(Map.of(), field -> field.map(Function.identity()));
        Map<String, Field> found = new HashMap<>(nested);
        found.keySet().removeIf(name -> sources.containsKey(name) || sources.containsValue(name));
        sources.forEach((name, source) -> {
            if (nested.containsKey(source)) {
                seen.add(source);
            }
            if (!source.isEmpty()) {
                found.put(name, nested.getOrDefault(source, row.get(source)));
            }
        });
        Map<String, T> values = new HashMap<>();
        found.forEach((name, field) -> {
            if (!isEmpty(field)) {
                values.put(name, reader.apply(field));
            }
        });
        return values;
    }

    /** Any one row may lack a field, so a mistyped name shows only at the end of a file that had rows. */
    void checkSeen() {
        options.renamed().forEach((parameter, field) -> {
            if (!field.isEmpty() && !seen.contains(field)) {
                throw Problem.invalid("the query parameter " + parameter + " names the field " + Problem.quote(field)
                        + ", which no row has; spell it as the file does, or leave it out");
            }
        });
        for (String field : List.of("player", "score")) {
            if (!seen.contains(options.heading(field))) {
                throw Problem.invalid("no row has the field '" + field + "'; the others are " + Problem.quote(ignored)
                        + ". Name the file's own with ?player=FIELD&score=FIELD");
            }
        }
        subscores.forEach((name, field) -> {
            if (!field.isEmpty() && !seen.contains(field)) {
                throw Problem.invalid("no row has the subscore " + Problem.quote(name) + "; name its field with"
                        + " ?subscores." + name + "=FIELD" + options.adviceIfAbsent(name));
            }
        });
    }

    List<String> ignored() {
        return List.copyOf(ignored);
    }

    /** See {@link RowReader#selection}. */
    Map<String, String> selection() {
        Map<String, String> selection = new TreeMap<>(options.renamed());
        selection.entrySet().removeIf(mapping -> {
            String usual = mapping.getKey().substring(mapping.getKey().indexOf('.') + 1);
            return mapping.getValue().equals(usual);
        });
        return selection;
    }
}
