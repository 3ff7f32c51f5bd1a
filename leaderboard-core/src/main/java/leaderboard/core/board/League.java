package leaderboard.core.board;

import java.util.List;
import leaderboard.core.group.Group;
import leaderboard.core.value.Field;
import leaderboard.core.value.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * A cadence's league. Its divisions are groups that the service assigns, with values such as {@code silver/10.3.17}: the tier, and then
 * the board's number of shards, the shard and a count.
 *
 * @param tiers lowest first
 */
public record League(List<String> tiers, int size, int promote, int demote) {

    /** The group of the entries that have no division yet. */
    public static final Group WAITING = new Group(Group.DIVISION, "-");

    public enum Outcome {
        PROMOTE,
        STAY,
        DEMOTE
    }

    /** How many leave one division, and for which tiers. */
    public record Moves(String tier, long players, long promoted, String above, long demoted, String below) {
        /** The position counts from 1. */
        public Outcome at(long position) {
            if (position <= promoted) {
                return Outcome.PROMOTE;
            }
            return position > players - demoted ? Outcome.DEMOTE : Outcome.STAY;
        }

        public String nextTier(long position) {
            return switch (at(position)) {
                case PROMOTE -> above;
                case STAY -> tier;
                case DEMOTE -> below;
            };
        }
    }

    public ObjectNode toJson() {
        ObjectNode json = Json.object();
        tiers.forEach(json.putArray("tiers")::add);
        return json.put("size", size).put("promote", promote).put("demote", demote);
    }

    public static League parse(Field field) {
        field.only(List.of("tiers", "size", "promote", "demote"));
        List<String> tiers = field.get("tiers").list(100, Names::part);
        field.get("tiers").expect(!tiers.isEmpty(), "a list of at least one name, lowest first");
        Names.requireDistinct(field.get("tiers").path(), tiers);
        int size = (int) field.get("size").whole(1, 1000);
        int promote = (int) field.get("promote").whole(0, size);
        return new League(tiers, size, promote, (int) field.get("demote").whole(0, size - promote));
    }

    public static String tierOf(String division) {
        return division.substring(0, Math.max(0, division.indexOf('/')));
    }

    /** Where a player is seated who has this tier, or none. One that the league no longer has counts as the lowest. */
    public String tierOrLowest(@Nullable String tier) {
        return tier != null && tiers.contains(tier) ? tier : tiers.getFirst();
    }

    public Moves moves(String division, long players) {
        String tier = tierOf(division);
        int level = tiers.indexOf(tier);
        if (level < 0) {
            return new Moves(tier, players, 0, tier, 0, tier);
        }
        boolean isTop = level == tiers.size() - 1;
        return new Moves(
                tier,
                players,
                isTop ? 0 : Math.ceilDiv(promote * players, size),
                tiers.get(isTop ? level : level + 1),
                level == 0 ? 0 : demote * players / size,
                tiers.get(Math.max(0, level - 1)));
    }
}
