package leaderboard.core.board;

import java.util.List;
import leaderboard.core.value.Field;
import leaderboard.core.value.Json;
import tools.jackson.databind.node.ArrayNode;

/** A period's prizes: an entry gets the first that reaches it. */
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

    /** Whether an entry's reward can depend on its competition rank. */
    public boolean shareTies() {
        return list.stream().anyMatch(reward -> reward.ties() == Reward.Ties.SHARE);
    }
}
