package leaderboard.bench.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import leaderboard.bench.load.ScratchFile;
import leaderboard.bench.load.Waits;
import leaderboard.testkit.Ports;
import leaderboard.testkit.Programs;
import leaderboard.testkit.RedisServer;

/** Fills Redis as fast as it goes: variadic ZADD and HSET, prepared in a file and sent by {@code redis-cli --pipe}. */
public final class BulkEntries {
    private static final int CHUNK = 5_000;
    private static final int PREFIX_BYTES = 2 * Long.BYTES;

    record Keys(String sortedSet, String hash) {}

    @SuppressWarnings("ArrayRecordComponent") // Written once, and never compared.
    record Entry(Keys keys, long score, byte[] member, byte[] field, byte[] value) {}

    private BulkEntries() {}

    /** The seconds that an empty Redis, set up like the service's, needs for a board in the service's layout. */
    public static double timeServiceLayout(Shape shape) {
        long micros = System.currentTimeMillis() * 1000;
        try (var redis = RedisServer.start()) {
            return write(redis, shape.players().count(), number -> {
                byte[] id = Players.id(number).getBytes(UTF_8);
                byte[] member = ByteBuffer.allocate(PREFIX_BYTES + id.length)
                        .putLong(Long.MAX_VALUE - shape.players().score(number))
                        .putLong(micros + number)
                        .put(id)
                        .array();
                int shard = number % shape.shards();
                var keys = new Keys("ranks:" + shard, "players:" + shard);
                return new Entry(keys, 0, member, id, Arrays.copyOf(member, PREFIX_BYTES));
            });
        }
    }

    /** Returns the seconds that sending took. */
    static double write(RedisServer redis, int count, IntFunction<Entry> entries) {
        try (var file = ScratchFile.of(out -> prepare(out, count, entries))) {
            String cli = Programs.find("redis-cli", "valkey-cli").toString();
            var pipe = new ProcessBuilder(cli, "-h", Ports.HOST, "-p", String.valueOf(redis.port()), "--pipe")
                    .redirectInput(file.path().toFile());
            pipe.environment().put("REDISCLI_AUTH", redis.password());
            Waits.untilQuiet();
            return Waits.time(() -> Programs.run(pipe));
        }
    }

    private static void prepare(OutputStream out, int count, IntFunction<Entry> entries) throws IOException {
        for (int from = 0; from < count; from += CHUNK) {
            var shards = IntStream.range(from, Math.min(count, from + CHUNK))
                    .mapToObj(entries)
                    .collect(Collectors.groupingBy(Entry::keys));
            for (var shard : shards.entrySet()) {
                var zadd = new ArrayList<>(
                        List.of(bytes("ZADD"), bytes(shard.getKey().sortedSet())));
                var hset = new ArrayList<>(
                        List.of(bytes("HSET"), bytes(shard.getKey().hash())));
                for (Entry entry : shard.getValue()) {
                    zadd.addAll(List.of(bytes(Long.toString(entry.score())), entry.member()));
                    hset.addAll(List.of(entry.field(), entry.value()));
                }
                command(out, zadd);
                command(out, hset);
            }
        }
    }

    private static void command(OutputStream out, List<byte[]> words) throws IOException {
        out.write(bytes("*" + words.size()));
        for (byte[] word : words) {
            out.write(bytes("\r\n$" + word.length + "\r\n"));
            out.write(word);
        }
        out.write(bytes("\r\n"));
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }
}
