package leaderboard.shard.redis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import leaderboard.core.value.Chunks;
import org.jspecify.annotations.Nullable;

/** The plain commands that need no script, because they check nothing and cannot hide a loss. All work is bounded. */
public record Commands(Redis redis) {
    /** How many items one step reads of a key that is read whole. */
    public static final int STEP = 500;

    /** A member of a sorted set, and its score. */
    public record Scored(String member, long score) {}

    public @Nullable String hashGet(String key, String field) {
        return read("HGET", key, field).bytesOrNull(0);
    }

    /** The values of these fields in the same order, and null for those that are missing. */
    public List<@Nullable String> hashGet(String key, List<String> fields) {
        Reply values = read("HMGET", key, fields.toArray()).list(0);
        return IntStream.range(0, fields.size())
                .<@Nullable String>mapToObj(values::bytesOrNull)
                .toList();
    }

    /** The same fields of several hashes. Each reply lists their values. */
    public List<Reply> hashGetInEach(List<String> keys, String... fields) {
        return redis
                .run(keys.stream()
                        .map(key -> Call.of("HMGET", false, List.of(key)).with((Object[]) fields))
                        .toList())
                .stream()
                .map(reply -> reply.list(0))
                .toList();
    }

    /** The fields of a hash that match a glob pattern. */
    public Map<String, String> hashScan(String key, String pattern) {
        Map<String, String> fields = new HashMap<>();
        hashScan(key, pattern, fields::put);
        return fields;
    }

    /** The same for a hash of any size. A field may be found twice. */
    public void hashScan(String key, String pattern, BiConsumer<String, String> sink) {
        hashScanInSteps(key, pattern, step -> step.forEach(sink));
    }

    /** The same, with the fields of each step together. */
    public void hashScanInSteps(String key, String pattern, Consumer<Map<String, String>> sink) {
        hashScanInSteps(key, pattern, STEP, sink);
    }

    /** For a hash whose values are so long that fewer must be read at a time. */
    public void hashScanInSteps(String key, String pattern, int count, Consumer<Map<String, String>> sink) {
        String cursor = "0";
        do {
            Reply step =
                    read("HSCAN", key, cursor, "MATCH", pattern, "COUNT", count).list(0);
            cursor = step.bytes(0);
            Reply pairs = step.list(1);
            Map<String, String> fields = new LinkedHashMap<>();
            for (int i = 0; i < pairs.size(); i += 2) {
                fields.put(pairs.bytes(i), pairs.bytes(i + 1));
            }
            if (!fields.isEmpty()) {
                sink.accept(fields);
            }
        } while (!cursor.equals("0"));
    }

    public void hashPut(String key, String field, Object value) {
        redis.run(Call.of("HSET", true, List.of(key)).with(field, value));
    }

    public void hashDelete(String key, List<String> fields) {
        redis.run(Chunks.of(fields, STEP).stream()
                .map(some -> Call.of("HDEL", true, List.of(key)).with(some.toArray()))
                .toList());
    }

    /** Up to {@code limit} members after the given one, from each of these sorted sets of names. */
    public List<String> namesAfter(List<String> keys, String after, int limit) {
        return redis
                .run(keys.stream()
                        .map(key ->
                                Call.of("ZRANGEBYLEX", false, List.of(key)).with("(" + after, "+", "LIMIT", 0, limit))
                        .toList())
                .stream()
                .flatMap(reply -> reply.list(0).all().stream())
                .toList();
    }

    public List<String> allNames(String key) {
        return allPages(after -> namesAfter(List.of(key), after, STEP));
    }

    /** Reads a list of names to its end, given what reads the {@link #STEP} names after one. */
    public static List<String> allPages(Function<String, List<String>> pageAfter) {
        List<String> names = new ArrayList<>();
        List<String> page;
        do {
            page = pageAfter.apply(names.isEmpty() ? "" : names.getLast());
            names.addAll(page);
        } while (page.size() == STEP);
        return names;
    }

    public boolean sortedSetContains(String key, String member) {
        return read("ZSCORE", key, member).bytesOrNull(0) != null;
    }

    /** Members whose score is at most {@code maxScore}, lowest first. */
    public List<Scored> sortedSetUpTo(String key, long maxScore, int offset, int limit) {
        Reply found = read("ZRANGEBYSCORE", key, "-inf", maxScore, "WITHSCORES", "LIMIT", offset, limit)
                .list(0);
        return IntStream.range(0, found.size() / 2)
                .mapToObj(i -> new Scored(found.bytes(2 * i), (long) Double.parseDouble(found.bytes(2 * i + 1))))
                .toList();
    }

    public long sortedSetCountUpTo(String key, long maxScore) {
        return read("ZCOUNT", key, "-inf", maxScore).number(0);
    }

    /** Adds a member, or lowers its score. */
    public void sortedSetLower(String key, String member, long score) {
        redis.run(Call.of("ZADD", true, List.of(key)).with("LT", score, member));
    }

    public void sortedSetRemove(String key, String member) {
        redis.run(Call.of("ZREM", true, List.of(key)).add(member));
    }

    /** Those of the streams that hold an entry. */
    public List<String> streamsInUse(List<String> keys) {
        List<Reply> lengths = redis.run(
                keys.stream().map(key -> Call.of("XLEN", false, List.of(key))).toList());
        return IntStream.range(0, keys.size())
                .filter(i -> lengths.get(i).number(0) > 0)
                .mapToObj(keys::get)
                .toList();
    }

    /** Deletes entries by their stream and id. It waits for no replica, so after a failover they may be back. */
    public void streamDelete(Map<String, List<String>> ids) {
        redis.run(ids.entrySet().stream()
                .map(stream -> Call.of("XDEL", false, List.of(stream.getKey()))
                        .with(stream.getValue().toArray()))
                .toList());
    }

    /** Deletes groups of keys, each of which shares a hash tag. Redis frees their memory in the background. */
    public void unlink(List<List<String>> groups) {
        redis.run(groups.stream().map(keys -> Call.of("UNLINK", true, keys)).toList());
    }

    private Reply read(String command, String key, Object... arguments) {
        return redis.run(Call.of(command, false, List.of(key)).with(arguments));
    }
}
