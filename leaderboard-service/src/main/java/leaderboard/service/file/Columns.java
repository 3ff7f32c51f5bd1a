package leaderboard.service.file;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import leaderboard.core.board.Board;
import leaderboard.core.order.Layout;
import leaderboard.core.order.Subscore;
import leaderboard.core.value.Problem;

/** Which column of a table holds each field; {@link Headings#ABSENT} for one that the file lacks. */
final class Columns {
    final int player;
    final int score;
    final int at;
    final int tieTime;
    final int component;
    final List<Part> subscores = new ArrayList<>();
    final List<Part> components = new ArrayList<>();
    final List<Part> groups = new ArrayList<>();

    private final Headings headings;
    private final ImportOptions options;
    private final Map<Integer, String> fields = new LinkedHashMap<>();
    private final Map<String, Integer> selection = new TreeMap<>();

    /** @param field what a refusal calls it */
    record Part(String name, String field, int column) {}

    Columns(Headings headings, Board board, ImportOptions options) {
        Layout layout = board.layout();
        this.headings = headings;
        this.options = options;
        player = find("player", "player");
        score = find("score", "score");
        at = find("at", "at");
        tieTime = find("tieTime", "tieTime");
        List<String> subscoreNames =
                layout.subscores().stream().map(Subscore::name).toList();
        component = subscoreNames.stream().anyMatch("component"::equalsIgnoreCase)
                ? Headings.ABSENT
                : find("component", "component");
        subscoreNames.forEach(this::findSubscore);
        for (String name : layout.components()) {
            String field = "components." + name;
            components.add(new Part(name, field, find(field, field)));
        }
        components.removeIf(part -> part.column() == Headings.ABSENT);
        for (String name : board.definition().groups().names()) {
            String field = "groups." + name;
            groups.add(new Part(name, field, find(field, headings.has(field) ? field : name)));
        }
        if (at == Headings.ABSENT && options.needsTimes()) {
            throw Problem.invalid("there is no 'at' column to tell which periods the scores belong to; name one with"
                    + " ?at=HEADING, or send ?period=NAME for one period's results or ?cadences=alltime for lifetime"
                    + " totals");
        }
    }

    private void findSubscore(String name) {
        String field = "subscores." + name;
        int column = find(field, headings.has(field) ? field : name);
        if (column != Headings.ABSENT) {
            subscores.add(new Part(name, field, column));
        } else if (!options.renamed().containsKey(field)) {
            throw Problem.invalid("there is no column for the subscore " + Problem.quote(name) + " among "
                    + Problem.quote(headings.names()) + "; name it with ?" + field + "=HEADING"
                    + options.adviceIfAbsent(name));
        }
    }

    /** @param usual the heading to look for unless the caller named another */
    private int find(String field, String usual) {
        String heading = options.renamed().getOrDefault(field, usual);
        int column = heading.isEmpty() ? Headings.ABSENT : headings.column(heading);
        if (column == Headings.ABSENT && !heading.isEmpty() && options.renamed().containsKey(field)) {
            throw Problem.invalid("the query parameter " + field + " names the column " + Problem.quote(heading)
                    + ", but the headings are " + Problem.quote(headings.names()));
        }
        String other = column == Headings.ABSENT ? null : fields.putIfAbsent(column, field);
        // One time may well be both when a score was made and what breaks its ties.
        if (other != null && !field.equals("tieTime")) {
            throw Problem.invalid("the column " + Problem.quote(heading) + " would be both " + other + " and " + field
                    + "; give each its own column");
        }
        List<Integer> byDefault = options.columns().isEmpty() ? headings.matching(usual) : List.of();
        if (!byDefault.equals(column == Headings.ABSENT ? List.of() : List.of(column))) {
            selection.put(field, column);
        }
        return column;
    }

    /** See {@link RowReader#selection}. */
    Map<String, Integer> selection() {
        return selection;
    }

    List<String> ignored() {
        return IntStream.range(0, headings.names().size())
                .filter(column -> !fields.containsKey(column))
                .mapToObj(headings.names()::get)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** The end of a place, for the column that a refusal is about. By convention it starts with the field's name. */
    String about(Problem refusal) {
        return fields.entrySet().stream()
                .filter(field -> refusal.detail().startsWith(field.getValue() + " "))
                .map(field -> place(field.getKey()))
                .findFirst()
                .orElse("");
    }

    /** The end of a place, such as {@code , column 'points'}. */
    String place(int column) {
        return column < headings.width()
                ? ", column " + Problem.quote(headings.names().get(column))
                : "";
    }
}
