package leaderboard.api.model;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** An entry as a reply shows it. The rank is 0 for a trimmed player. */
public record Line(long rank, String player, String score, Instant tieTime, Map<String, String> parts) {
    public static Line of(JsonNode entry) {
        Map<String, String> parts = new TreeMap<>();
        for (String kind : List.of("subscores", "components")) {
            entry.path(kind).properties().forEach(part -> parts.put(part.getKey(), number(part.getValue())));
        }
        return new Line(
                entry.get("rank").asLong(0),
                entry.get("player").stringValue(),
                number(entry.get("score")),
                Instant.parse(entry.get("tieTime").stringValue()),
                parts);
    }

    public static List<Line> all(JsonNode entries) {
        return entries.valueStream().map(Line::of).toList();
    }

    /** Fails on anything but a JSON number. */
    public static String number(JsonNode node) {
        return node.decimalValue().toPlainString();
    }

    public Line withRank(long other) {
        return new Line(other, player, score, tieTime, parts);
    }
}
