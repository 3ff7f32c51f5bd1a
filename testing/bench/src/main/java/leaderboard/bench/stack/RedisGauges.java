package leaderboard.bench.stack;

import leaderboard.bench.load.Waits;
import leaderboard.testkit.RedisServer;
import leaderboard.testkit.Reply;

/** What a Redis says about itself. */
public record RedisGauges(RedisServer redis) {
    /** Bytes in use once all is quiet, without the buffers of clients and the append-only file. */
    public long memory() {
        Waits.untilQuiet();
        return memoryNow();
    }

    public long memoryNow() {
        String info = redis.command("INFO");
        return field(info, "used_memory") - field(info, "mem_clients_normal") - field(info, "mem_aof_buffer");
    }

    /** Commands run so far, including those inside scripts. */
    public long commands() {
        return field(redis.command("INFO"), "total_commands_processed");
    }

    /** The longest command during an action, in microseconds; 0 if none took a millisecond. */
    public long longestCommand(Runnable action) {
        redis.command("CONFIG", "SET", "slowlog-log-slower-than", "1000", "slowlog-max-len", "1000000");
        redis.command("SLOWLOG", "RESET");
        action.run();
        String log = redis.command("-2", "--quoted-json", "SLOWLOG", "GET", "-1");
        // The log holds on to arguments, which would count as memory in use.
        redis.command("SLOWLOG", "RESET");
        return Reply.JSON
                .readTree(log)
                .valueStream()
                .mapToLong(entry -> entry.path(2).asLong())
                .max()
                .orElse(0);
    }

    /** Rewrites the append-only file and waits for the end. */
    public void rewriteLog() {
        awaitRewrite();
        redis.command("BGREWRITEAOF");
        awaitRewrite();
    }

    private void awaitRewrite() {
        Waits.until("the append-only file is rewritten", () -> {
            String info = redis.command("INFO", "persistence");
            return field(info, "aof_rewrite_in_progress") + field(info, "aof_rewrite_scheduled") == 0;
        });
    }

    private static long field(String info, String name) {
        return info.lines()
                .filter(line -> line.startsWith(name + ":"))
                .mapToLong(line -> Long.parseLong(line.substring(name.length() + 1)))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("INFO has no " + name));
    }
}
