package leaderboard.api.model;

import static leaderboard.api.support.Replies.json;

import java.math.BigDecimal;
import java.util.List;
import leaderboard.testkit.Reply;
import tools.jackson.databind.node.ObjectNode;

/** Combinations of a board's fixed settings that between them use every value of each. */
public enum Rules {
    PLAIN("desc", 0, "reached", ""),
    LAP_TIMES("asc", 3, "reached", ""),
    JOINED("desc", 9, "joined", ""),
    GIVEN("asc", 0, "given", ""),
    SUBSCORES("desc", 0, "reached", "desc asc"),
    FOUR_SUBSCORES("asc", 2, "joined", "asc desc desc asc"),
    COMPONENTS("desc", 2, "reached", ""),
    STAGES("asc", 0, "reached", ""),
    PENALTIES("asc", 0, "given", "");

    final String order;
    final int decimals;
    final String tieBreak;
    private final String subscoreOrders;

    Rules(String order, int decimals, String tieBreak, String subscoreOrders) {
        this.order = order;
        this.decimals = decimals;
        this.tieBreak = tieBreak;
        this.subscoreOrders = subscoreOrders;
    }

    List<String> subscoreOrders() {
        return subscoreOrders.isEmpty() ? List.of() : List.of(subscoreOrders.split(" "));
    }

    /** What a component counts until it is sent, in units. */
    long missingComponent() {
        return this == STAGES ? 3 : 0;
    }

    int components() {
        return switch (this) {
            case COMPONENTS, STAGES -> 3;
            case PENALTIES -> 8;
            default -> 0;
        };
    }

    /** Subscores are named s0, s1 and so on, and components c0, c1. */
    public ObjectNode definition(int shards, String cadences) {
        ObjectNode definition = Reply.JSON
                .createObjectNode()
                .put("order", order)
                .put("decimals", decimals)
                .put("tieBreak", tieBreak)
                .put("operator", "set")
                .put("shards", shards);
        for (int i = 0; i < subscoreOrders().size(); i++) {
            definition
                    .withArray("subscores")
                    .addObject()
                    .put("name", "s" + i)
                    .put("order", subscoreOrders().get(i));
        }
        for (int i = 0; i < components(); i++) {
            definition.withArray("components").add("c" + i);
        }
        if (components() > 0) {
            definition.put("missingComponent", missingComponent());
        }
        return definition.set("cadences", json(cadences));
    }

    /** Negative when the first score is the better. */
    public int compare(long one, long other) {
        return compare(order, one, other);
    }

    static int compare(String order, long one, long other) {
        return order.equals("asc") ? Long.compare(one, other) : Long.compare(other, one);
    }

    public String format(long units) {
        return BigDecimal.valueOf(units, decimals).stripTrailingZeros().toPlainString();
    }
}
