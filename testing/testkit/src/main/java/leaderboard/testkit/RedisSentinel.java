package leaderboard.testkit;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A local master and replica, watched by three sentinels that fail over in a few seconds. */
public final class RedisSentinel implements AutoCloseable {
    public static final String MASTER_NAME = "leaderboard";

    private final List<RedisServer> nodes;
    private final List<RedisServer> sentinels;

    private RedisSentinel(boolean tls, List<String> arguments) {
        RedisServer master = RedisServer.start(tls, null, List.of(), arguments);
        String target = Ports.HOST + " " + master.port();
        RedisServer replica = RedisServer.start(tls, master, List.of("replicaof " + target), arguments);
        nodes = List.of(master, replica);
        // A sentinel asks a master for its replicas at once, and then only every ten seconds.
        Poll.until("the replica is synced", replica::isSyncedReplica);
        List<String> lines = List.of(
                "sentinel monitor " + MASTER_NAME + " " + target + " 2",
                "sentinel auth-pass " + MASTER_NAME + " " + master.password(),
                "sentinel down-after-milliseconds " + MASTER_NAME + " 2000",
                "sentinel failover-timeout " + MASTER_NAME + " 5000");
        sentinels = Stream.generate(() -> RedisServer.start(tls, master, lines, List.of("--sentinel")))
                .limit(3)
                .toList();
        awaitHealthy();
    }

    /** Starts the group; the arguments go to the master and the replica. */
    public static RedisSentinel start(String... arguments) {
        return new RedisSentinel(false, List.of(arguments));
    }

    public static RedisSentinel startTls(String... arguments) {
        return new RedisSentinel(true, List.of(arguments));
    }

    /** The value for {@code LEADERBOARD_REDIS_URL}. */
    public String url() {
        return sentinels.getFirst().url("-sentinel", sentinels) + "/" + MASTER_NAME;
    }

    public Path caFile() {
        return nodes.getFirst().caFile();
    }

    public List<RedisServer> sentinels() {
        return sentinels;
    }

    /** The node that the first sentinel takes for the master now. */
    public RedisServer master() {
        String address = sentinels.getFirst().command("SENTINEL", "GET-MASTER-ADDR-BY-NAME", MASTER_NAME);
        return nodes.get(address.endsWith("\n" + nodes.getFirst().port()) ? 0 : 1);
    }

    /** The other node. */
    public RedisServer replica() {
        return nodes.get(1 - nodes.indexOf(master()));
    }

    /** Waits until the replica is synced and every sentinel knows it and both peers, so a failover can succeed. */
    public void awaitHealthy() {
        Poll.until(
                "the sentinels know the whole group",
                () -> replica().isSyncedReplica()
                        && sentinels.stream()
                                .map(sentinel -> sentinel.command("INFO", "sentinel"))
                                .allMatch(info -> info.contains("status=ok") && info.contains("slaves=1,sentinels=3")));
    }

    @Override
    public void close() {
        sentinels.forEach(RedisServer::close);
        nodes.reversed().forEach(RedisServer::close);
    }
}
