package leaderboard.core.board;

import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import leaderboard.core.order.Layout;
import leaderboard.core.order.Order;
import leaderboard.core.order.Subscore;
import leaderboard.core.period.Cadence;
import leaderboard.core.value.Field;
import leaderboard.core.value.Json;
import leaderboard.core.value.Labels;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Scores;
import leaderboard.core.value.Times;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A definition as JSON: the form that callers send and read, and the one that both stores keep. */
public final class DefinitionJson {
    private static final List<String> FIXED = List.of(
            "order",
            "decimals",
            "subscores",
            "components",
            "missingComponent",
            "tieBreak",
            "timeZone",
            "dayStartsAt",
            "weekStartsOn");
    private static final List<String> FIELDS = Stream.concat(
                    FIXED.stream(),
                    Stream.of(
                            "id",
                            "operator",
                            "unit",
                            "minScore",
                            "maxScore",
                            "cadences",
                            "lateWindow",
                            "dedupeWindow",
                            "topCacheFor",
                            "rateLimit",
                            "shards",
                            "keepSubmissions",
                            "snapshotEvery",
                            "keepProfiles",
                            "game",
                            "groups"))
            .toList();
    private static final JsonNode DEFAULT_CADENCES =
            Json.parse("{\"alltime\":{},\"daily\":{},\"weekly\":{},\"monthly\":{}}");
    private static final Set<String> ZONES = ZoneId.getAvailableZoneIds();

    private static final String AUTO = "auto";

    private DefinitionJson() {}

    public static Definition parse(String board, JsonNode json) {
        Field root = Field.root(json).only(FIELDS);
        root.get("id").expect(root.get("id").or(board, Field::text).equals(board), "the board's name, '" + board + "'");
        Definition.Fixed fixed = new Definition.Fixed(
                layout(root),
                root.get("tieBreak").or(TieBreak.REACHED, f -> f.label(TieBreak.class)),
                root.get("timeZone").or(ZoneId.of("UTC"), DefinitionJson::zone),
                root.get("dayStartsAt").or(LocalTime.MIDNIGHT, DefinitionJson::timeOfDay),
                root.get("weekStartsOn").or(DayOfWeek.MONDAY, f -> f.label(DayOfWeek.class)));
        return new Definition(
                fixed,
                scoring(root, fixed.layout()),
                cadences(root.get("cadences").or(new Field("cadences", DEFAULT_CADENCES), f -> f)),
                root.get("lateWindow").or(Duration.ofHours(1), Field::duration),
                root.get("dedupeWindow").or(Duration.ofDays(1), Field::duration),
                root.get("topCacheFor").or(Duration.ZERO, Field::duration),
                root.get("rateLimit").or(RateLimit.NONE, RateLimit::parse),
                storage(root),
                root.get("game").or(Games.DEFAULT, f -> Names.game(f.text())),
                root.get("groups").or(GroupSettings.NONE, GroupSettings::parse));
    }

    /** Applies a JSON merge patch; refuses one that changes a fixed setting. */
    public static Definition patch(String board, Definition definition, JsonNode patch) {
        Field.root(patch).only(FIELDS);
        return replace(board, definition, Json.merge(write(board, definition), patch));
    }

    /** Reads a whole definition that is to take the place of another; refuses one that changes a fixed setting. */
    public static Definition replace(String board, Definition definition, JsonNode json) {
        Definition patched = parse(board, json);
        List<String> fixed = differences(board, definition, patched).stream()
                .filter(FIXED::contains)
                .toList();
        if (!fixed.isEmpty()) {
            throw Problem.Code.BOARD_CONFLICT.because(
                    "These settings are fixed when a board is created: " + fixed + "; create another board");
        }
        return patched;
    }

    /** A setting that differs. Null stands for one that is not set. */
    public record Change(
            String setting,
            @Nullable JsonNode from,
            @Nullable JsonNode to) {}

    public static List<Change> changes(String board, @Nullable Definition before, Definition after) {
        ObjectNode from = before == null ? Json.object() : write(board, before);
        ObjectNode to = write(board, after);
        return FIELDS.stream()
                .filter(name -> !from.path(name).equals(to.path(name)))
                .map(name -> new Change(name, from.get(name), to.get(name)))
                .toList();
    }

    /** The names of the settings that differ. */
    public static List<String> differences(String board, Definition one, Definition other) {
        return changes(board, one, other).stream().map(Change::setting).toList();
    }

    public static ObjectNode write(String board, Definition definition) {
        Definition.Fixed fixed = definition.fixed();
        Layout layout = fixed.layout();
        ObjectNode json = Json.object()
                .put("id", board)
                .put("game", definition.game())
                .put("order", Labels.of(layout.order()))
                .put("decimals", layout.decimals());
        layout.subscores()
                .forEach(subscore -> json.withArrayProperty("subscores")
                        .addObject()
                        .put("name", subscore.name())
                        .put("order", Labels.of(subscore.order())));
        layout.components().forEach(name -> json.withArrayProperty("components").add(name));
        if (!layout.components().isEmpty()) {
            putScore(json, "missingComponent", layout.missingComponent(), layout);
        }
        json.put("tieBreak", Labels.of(fixed.tieBreak()))
                .put("timeZone", fixed.timeZone().getId())
                .put("dayStartsAt", fixed.dayStartsAt().toString())
                .put("weekStartsOn", Labels.of(fixed.weekStartsOn()))
                .put("operator", Labels.of(definition.scoring().operator()));
        if (definition.scoring().unit() != null) {
            json.put("unit", Labels.of(definition.scoring().unit()));
        }
        putScore(json, "minScore", definition.scoring().minScore(), layout);
        putScore(json, "maxScore", definition.scoring().maxScore(), layout);
        ObjectNode cadences = json.putObject("cadences");
        definition.cadences().forEach((cadence, settings) -> cadences.set(cadence.label(), settings.toJson(cadence)));
        json.put("lateWindow", Times.format(definition.lateWindow()))
                .put("dedupeWindow", Times.format(definition.dedupeWindow()))
                .put("topCacheFor", Times.format(definition.topCacheFor()));
        Definition.Storage storage = definition.storage();
        json.set("shards", storage.shards() == null ? json.stringNode(AUTO) : json.numberNode(storage.shards()))
                .put("keepSubmissions", Times.format(storage.keepSubmissions()))
                .put("snapshotEvery", Times.format(storage.snapshotEvery()))
                .put("keepProfiles", Times.format(storage.keepProfiles()));
        if (!definition.groups().isEmpty()) {
            json.set("groups", definition.groups().toJson());
        }
        if (!definition.rateLimit().equals(RateLimit.NONE)) {
            json.set("rateLimit", definition.rateLimit().toJson());
        }
        return json;
    }

    private static void putScore(ObjectNode json, String name, @Nullable Long units, Layout layout) {
        if (units != null) {
            json.put(name, new BigDecimal(Scores.format(units, layout.decimals())));
        }
    }

    private static Definition.Storage storage(Field root) {
        Field shards = root.get("shards");
        boolean auto = !shards.present() || AUTO.equals(shards.node().stringValue(null));
        shards.expect(auto || shards.node().isNumber(), "auto, or a whole number from 1 to " + Placement.MAX_SHARDS);
        Duration every = root.get("snapshotEvery").or(Duration.ofDays(1), Field::duration);
        root.get("snapshotEvery").expect(every.toMinutes() >= 1, "at least PT1M");
        return new Definition.Storage(
                auto ? null : (int) shards.whole(1, Placement.MAX_SHARDS),
                root.get("keepSubmissions").or(Duration.ofDays(14), Field::duration),
                every,
                root.get("keepProfiles").or(Duration.ofDays(365), Field::duration));
    }

    private static Layout layout(Field root) {
        List<Subscore> subscores = root.get("subscores").or(List.of(), f -> f.list(4, DefinitionJson::subscore));
        List<String> components = root.get("components").or(List.of(), f -> f.list(8, Names::part));
        Names.requireDistinct(
                "subscores", subscores.stream().map(Subscore::name).toList());
        Names.requireDistinct("components", components);
        if (!subscores.isEmpty() && !components.isEmpty()) {
            throw Problem.invalid("A board has subscores or components, not both");
        }
        int decimals = root.get("decimals").or(0, f -> (int) f.whole(0, 9));
        long missing = root.get("missingComponent").or(0L, f -> missingComponent(f, components.size(), decimals));
        return new Layout(order(root), decimals, subscores, components, missing);
    }

    private static long missingComponent(Field field, int components, int decimals) {
        field.expect(components > 0, "left out on a board with no components");
        long units = Scores.toUnits(field.path(), field.number(), decimals);
        field.expect(
                units <= Long.MAX_VALUE / components && units >= Long.MIN_VALUE / components,
                "small enough that all of the components together fit a score");
        return units;
    }

    private static Subscore subscore(Field field) {
        field.only(List.of("name", "order"));
        // An import finds a subscore's column by its name, beside these.
        return new Subscore(Names.part(field.get("name"), "player", "score", "at", "tieTime"), order(field));
    }

    private static Order order(Field parent) {
        return parent.get("order").or(Order.DESC, f -> f.label(Order.class));
    }

    private static Definition.Scoring scoring(Field root, Layout layout) {
        Field operator = root.get("operator");
        operator.expect(
                operator.present() || layout.order() == Order.DESC,
                "when order is asc, say whether scores add up (increment), replace (set) or keep the lowest (best)");
        Long min = root.get("minScore").orNull(f -> Scores.toUnits(f.path(), f.number(), layout.decimals()));
        Long max = root.get("maxScore").orNull(f -> Scores.toUnits(f.path(), f.number(), layout.decimals()));
        root.get("maxScore").expect(min == null || max == null || min <= max, "at least minScore");
        return new Definition.Scoring(
                operator.or(Operator.INCREMENT, f -> f.label(Operator.class)),
                min,
                max,
                root.get("unit").orNull(f -> f.label(Unit.class)));
    }

    private static Map<Cadence, CadenceSettings> cadences(Field field) {
        Map<Cadence, CadenceSettings> cadences = new EnumMap<>(Cadence.class);
        field.map(f -> f).forEach((name, settings) -> {
            Cadence cadence = Labels.parse(Cadence.class, "A name in cadences", name);
            cadences.put(cadence, CadenceSettings.parse(cadence, settings));
        });
        field.expect(!cadences.isEmpty(), "an object with at least one cadence");
        return Collections.unmodifiableMap(cadences);
    }

    private static ZoneId zone(Field field) {
        field.expect(ZONES.contains(field.text()), "an IANA zone such as UTC or Europe/Paris");
        return ZoneId.of(field.text());
    }

    private static LocalTime timeOfDay(Field field) {
        field.expect(field.text().matches("([01]\\d|2[0-3]):[0-5]\\d(:00)?"), "a time of day such as 05:00");
        return LocalTime.parse(field.text());
    }
}
