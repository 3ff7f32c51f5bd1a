package leaderboard.api.file;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import leaderboard.shard.order.Layout;
import leaderboard.shard.order.Subscore;
import leaderboard.shard.value.Problem;

/** Which column of a CSV file holds each field; {@link Headings#ABSENT} for one that the file lacks. */
final class Columns {
    final int player;
    final int score;
    final int at;
    final int tieTime;
    final int component;
    final List<Part> subscores;
    final List<Part> components;

    private final Headings headings;
    private final ImportOptions options;
    private final Map<Integer, String> fields = new LinkedHashMap<>();

    /** @param field what a refusal calls it */
    record Part(String name, String field, int column) {}

    Columns(Headings headings, Layout layout, ImportOptions options) {
        this.headings = headings;
        this.options = options;
        player = field("player");
        score = field("score");
        at = field("at");
        tieTime = field("tieTime");
        List<String> subscoreNames =
                layout.subscores().stream().map(Subscore::name).toList();
        component =
                subscoreNames.stream().anyMatch("component"::equalsIgnoreCase) ? Headings.ABSENT : field("component");
        subscores = parts("subscores.", subscoreNames, true);
        components = parts("components.", layout.components(), false);
        if (at == Headings.ABSENT && options.needsTimes()) {
            throw Problem.invalid("there is no 'at' column to tell which periods the scores belong to; name one with"
                    + " ?at=HEADING, or send ?cadences=alltime for lifetime totals");
        }
    }

    private int field(String field) {
        String heading = options.heading(field);
        int column = claim(field, heading);
        if (column == Headings.ABSENT && options.renamed().containsKey(field)) {
            throw Problem.invalid("the query parameter " + field + " names the column " + Problem.quote(heading)
                    + ", but the headings are " + Problem.quote(headings.names()));
        }
        return column;
    }

    private List<Part> parts(String prefix, List<String> names, boolean prefixOptional) {
        return names.stream()
                .map(name -> {
                    String field = prefix + name;
                    return new Part(name, field, claim(field, prefixOptional && !headings.has(field) ? name : field));
                })
                .filter(part -> part.column() != Headings.ABSENT)
                .toList();
    }

    private int claim(String field, String heading) {
        int column = headings.column(heading);
        String other = column == Headings.ABSENT ? null : fields.putIfAbsent(column, field);
        // One time may well be both when a score was made and what breaks its ties.
        if (other != null && !field.equals("tieTime")) {
            throw Problem.invalid("the column " + Problem.quote(heading) + " would be both " + other + " and " + field
                    + "; give each its own column");
        }
        return column;
    }

    /** The column that a refusal is about, which by convention starts with the field's name. */
    int about(Problem refusal) {
        return fields.entrySet().stream()
                .filter(field -> refusal.detail().startsWith(field.getValue() + " "))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(Headings.ABSENT);
    }
}
