package leaderboard.core.board;

import java.util.List;
import leaderboard.core.group.Group;
import leaderboard.core.value.Field;
import leaderboard.core.value.Json;
import tools.jackson.databind.node.ArrayNode;

/** A period's prizes: in the whole board, and in each of its groups, an entry gets the first that reaches it. */
public record Rewards(List<Reward> list) {
    public static final Rewards NONE = new Rewards(List.of());

    public static Rewards parse(Field field) {
        List<Reward> list = field.list(100, Reward::parse);
        Names.requireDistinct(field.path(), list.stream().map(Reward::name).toList());
        return new Rewards(list);
    }

    public ArrayNode toJson() {
        return Json.MAPPER
                .createArrayNode()
                .addAll(list.stream().map(Reward::toJson).toList());
    }

    /** Those whose rank counts in the whole list. */
    public Rewards overall() {
        return list.isEmpty()
                ? this
                : new Rewards(
                        list.stream().filter(reward -> reward.per() == null).toList());
    }

    /** Those that count within this group, as the rewards of its own list. */
    public Rewards within(Group group) {
        return new Rewards(list.stream()
                .filter(reward -> group.name().equals(reward.per())
                        && !group.equals(League.WAITING)
                        && (reward.tier() == null || reward.tier().equals(League.tierOf(group.value()))))
                .map(reward ->
                        new Reward(reward.name(), reward.toRank(), reward.topPercent(), reward.ties(), null, null))
                .toList());
    }

    /** Whether an entry's reward can depend on its competition rank. */
    public boolean shareTies() {
        return list.stream().anyMatch(reward -> reward.ties() == Reward.Ties.SHARE);
    }
}
