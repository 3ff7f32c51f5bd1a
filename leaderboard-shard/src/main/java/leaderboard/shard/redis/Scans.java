package leaderboard.shard.redis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Reads whole keys in bounded steps. */
public final class Scans {
    private static final int STEP = 500;

    private Scans() {}

    /** All the members of a sorted set of names, in order. */
    public static List<String> names(Redis redis, String key) {
        return names(redis, (after, limit) -> Commands.page(key, after, limit));
    }

    /** As above, through calls that answer as {@link Commands#page} does. */
    public static List<String> names(Redis redis, BiFunction<String, Integer, Call> pages) {
        List<String> names = new ArrayList<>();
        List<String> page;
        do {
            page = redis.run(pages.apply(names.isEmpty() ? "" : names.getLast(), STEP))
                    .list(0)
                    .all();
            names.addAll(page);
        } while (page.size() == STEP);
        return names;
    }

    /** The fields of a hash that match a glob pattern. */
    public static Map<String, String> fields(Redis redis, String key, String pattern) {
        Map<String, String> fields = new HashMap<>();
        String cursor = "0";
        do {
            Reply step = redis.run(Commands.read("HSCAN", key, cursor, "MATCH", pattern, "COUNT", STEP))
                    .list(0);
            cursor = step.bytes(0);
            Reply pairs = step.list(1);
            for (int i = 0; i < pairs.size(); i += 2) {
                fields.put(pairs.bytes(i), pairs.bytes(i + 1));
            }
        } while (!cursor.equals("0"));
        return fields;
    }
}
