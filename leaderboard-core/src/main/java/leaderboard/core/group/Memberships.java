package leaderboard.core.group;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Field;
import leaderboard.core.value.Json;
import leaderboard.core.value.Unpacker;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** The groups of one player or entry, in the order of their names. In what a caller sends, an empty value leaves a group. */
public record Memberships(List<Group> list) {
    public static final Memberships NONE = new Memberships(List.of());

    public static Memberships of(Map<String, String> valueByName) {
        return new Memberships(new TreeMap<>(valueByName)
                .entrySet().stream()
                        .map(one -> new Group(one.getKey(), one.getValue()))
                        .toList());
    }

    /** Reads an object such as <code>{"region": "eu"}</code>. */
    public static Memberships parse(Field field) {
        return of(field.map(value -> value.text().isEmpty() ? "" : Group.checkValue(value.path(), value.text())));
    }

    /** Reads what {@link #json} wrote. */
    public static Memberships ofJson(@Nullable String json) {
        return json == null ? NONE : of(Field.root(Json.parse(json)).map(Field::text));
    }

    /** Reads the form that {@code lib/groups.lua} describes. */
    public static Memberships unpack(String bytes) {
        List<Group> list = new ArrayList<>();
        for (Unpacker in = new Unpacker(bytes); in.hasMore(); ) {
            list.add(Group.ofLabel(in.sized(1)));
        }
        list.sort(Comparator.comparing(Group::name));
        return list.isEmpty() ? NONE : new Memberships(list);
    }

    public String pack() {
        return isEmpty()
                ? ""
                : list.stream().map(group -> Bytes.sized(group.label(), 1)).collect(Collectors.joining());
    }

    public boolean isEmpty() {
        return list.isEmpty();
    }

    /** Empty if it has no group of that name. */
    public String valueOf(String name) {
        return list.stream()
                .filter(group -> group.name().equals(name))
                .map(Group::value)
                .findFirst()
                .orElse("");
    }

    /** Those that callers assign, which leaves out a league's division. */
    public Memberships withoutSeat() {
        return new Memberships(list.stream()
                .filter(group -> !group.name().equals(Group.DIVISION))
                .toList());
    }

    public ObjectNode toJson() {
        ObjectNode json = Json.object();
        list.forEach(group -> json.put(group.name(), group.value()));
        return json;
    }

    /** Null for none. */
    public @Nullable String json() {
        return isEmpty() ? null : toJson().toString();
    }
}
