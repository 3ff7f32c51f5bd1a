package leaderboard.testkit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A local Redis Cluster of three masters with one replica each, which fails over in a few seconds. */
public final class RedisCluster implements AutoCloseable {
    private final List<RedisServer> nodes = new ArrayList<>();

    private RedisCluster(boolean tls, List<String> arguments) {
        for (int i = 0; i < 6; i++) {
            // The node table lies outside the data folder, so that a wiped node keeps its slots.
            List<String> lines = List.of(
                    "cluster-enabled yes",
                    "cluster-config-file ../nodes.conf",
                    "cluster-port " + Ports.free(),
                    "cluster-node-timeout 3000",
                    "cluster-replica-validity-factor 0",
                    "repl-ping-replica-period 1");
            nodes.add(RedisServer.start(tls, i == 0 ? null : nodes.getFirst(), lines, arguments));
        }
        List<String> addresses = nodes.stream().map(RedisServer::address).toList();
        nodes.getFirst().cli(List.of("--cluster-yes", "--cluster-replicas", "1", "--cluster", "create"), addresses);
        awaitHealthy();
    }

    /** Starts a cluster; the arguments go to every node. */
    public static RedisCluster start(String... arguments) {
        return new RedisCluster(false, List.of(arguments));
    }

    public static RedisCluster startTls(String... arguments) {
        return new RedisCluster(true, List.of(arguments));
    }

    /** The value for {@code LEADERBOARD_REDIS_URL}. */
    public String url() {
        return nodes.getFirst().url("-cluster", nodes);
    }

    public Path caFile() {
        return nodes.getFirst().caFile();
    }

    public List<RedisServer> nodes() {
        return List.copyOf(nodes);
    }

    /** The running nodes that are masters now. */
    public List<RedisServer> masters() {
        return running().stream().filter(RedisServer::isMaster).toList();
    }

    public RedisServer replicaOf(RedisServer master) {
        return running().stream()
                .filter(node ->
                        node.command("INFO", "replication").lines().anyMatch(("master_port:" + master.port())::equals))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(master.address() + " has no replica"));
    }

    /** Waits until three masters serve all slots and every other running node is a synced replica. */
    public void awaitHealthy() {
        Poll.until(
                "the cluster is healthy",
                () -> masters().size() == 3 && running().stream().allMatch(RedisCluster::isHealthy));
    }

    @Override
    public void close() {
        nodes.reversed().forEach(RedisServer::close);
    }

    private List<RedisServer> running() {
        return nodes.stream().filter(RedisServer::isAlive).toList();
    }

    private static boolean isHealthy(RedisServer node) {
        return node.command("CLUSTER", "INFO").contains("cluster_state:ok")
                && (node.isMaster() || node.isSyncedReplica());
    }
}
