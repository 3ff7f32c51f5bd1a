package leaderboard.core.board;

import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import leaderboard.core.group.Group;
import leaderboard.core.group.Memberships;
import leaderboard.core.value.Field;
import leaderboard.core.value.Json;
import leaderboard.core.value.Problem;
import tools.jackson.databind.node.ObjectNode;

/**
 * The kinds of group that a board has, such as {@code region} and {@code guild}.
 *
 * @param totals by name, whether the groups are ranked against each other
 */
public record GroupSettings(SortedMap<String, Boolean> totals) {
    static final GroupSettings NONE = new GroupSettings(Collections.emptySortedMap());

    private static final int MAX_NAMES = 4;

    static GroupSettings parse(Field field) {
        SortedMap<String, Boolean> totals = new TreeMap<>(
                field.map(one -> one.only(List.of("totals")).get("totals").or(false, Field::flag)));
        field.expect(totals.size() <= MAX_NAMES, "an object with up to " + MAX_NAMES + " names");
        // An import finds a group's column by its name, beside these.
        totals.keySet()
                .forEach(name -> Names.part(
                        new Field("A name in groups", Json.MAPPER.stringNode(name)),
                        "player",
                        "score",
                        "at",
                        "tieTime",
                        "component",
                        "rank",
                        "reward",
                        Group.DIVISION));
        Names.requireDistinct("groups", List.copyOf(totals.keySet()));
        return new GroupSettings(Collections.unmodifiableSortedMap(totals));
    }

    ObjectNode toJson() {
        ObjectNode json = Json.object();
        totals.forEach((name, ranked) -> json.putObject(name).put("totals", ranked));
        return json;
    }

    public boolean isEmpty() {
        return totals.isEmpty();
    }

    public List<String> names() {
        return List.copyOf(totals.keySet());
    }

    public void require(String name) {
        if (!totals.containsKey(name)) {
            throw Problem.invalid("groups has no " + Problem.quote(name) + " on this board, "
                    + (isEmpty() ? "which has none; add it to the definition" : "only " + names()));
        }
    }

    public void require(Memberships sent) {
        sent.list().forEach(group -> require(group.name()));
    }
}
