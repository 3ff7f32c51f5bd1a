package leaderboard.shard.board;

import java.util.ArrayList;
import java.util.List;
import leaderboard.shard.value.Field;
import leaderboard.shard.value.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ArrayNode;

/** A period's prizes: an entry gets the first that reaches its ordinal rank. */
public record Rewards(List<Reward> list) {
    public static final Rewards NONE = new Rewards(List.of());

    /** The ordinal ranks that get one reward: those above {@code after}, down to {@code last}. */
    public record Band(String name, long after, long last) {}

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

    /** One band for each reward, empty where earlier rewards cover its ranks. */
    public List<Band> bands(long total) {
        List<Band> bands = new ArrayList<>(list.size());
        long taken = 0;
        for (Reward reward : list) {
            long last = Math.max(taken, Math.min(total, reward.lastRank(total)));
            bands.add(new Band(reward.name(), taken, last));
            taken = last;
        }
        return bands;
    }

    public static @Nullable String at(List<Band> bands, long rank) {
        for (Band band : bands) {
            if (rank <= band.last()) {
                return band.name();
            }
        }
        return null;
    }
}
