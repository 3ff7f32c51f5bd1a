package leaderboard.e2e.deploy;

import static leaderboard.e2e.fault.Board.ALLTIME;
import static leaderboard.e2e.fault.Instances.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import leaderboard.e2e.fault.Board;
import leaderboard.e2e.fault.Instances;
import leaderboard.e2e.fault.Load;
import leaderboard.testkit.Ports;
import leaderboard.testkit.Proxy;
import leaderboard.testkit.RedisServer;
import leaderboard.testkit.Servers;
import leaderboard.testkit.Service;
import org.junit.jupiter.api.Test;

/** Imitates what managed services hide or put in between. */
class ManagedRedisTest {
    @Test
    void aPairBehindOneAddressWithFewCommandsAndNoAppendOnlyFile() {
        try (RedisServer first = RedisServer.start("--appendonly", "no");
                RedisServer second = RedisServer.start("--appendonly", "no", "--repl-diskless-load", "swapdb");
                Proxy address = new Proxy(first)) {
            Stream.of(first, second)
                    .forEach(server -> server.command(
                            "ACL",
                            "SETUSER",
                            "scores",
                            "on",
                            ">" + server.password(),
                            "~lb:*",
                            "+@all",
                            "-role",
                            "-config",
                            "-memory"));
            try (Service service = Instances.start(Instances.settings(
                    address.through(first.url()).replace("//:", "//scores:"), Servers.newDatabase()))) {
                Board board = Board.create(service.client());
                board.fill(100);
                try (Load load = Load.on(board)) {
                    // The replica takes some seconds to load, and is listed meanwhile.
                    second.command("CONFIG", "SET", "key-load-delay", "60000");
                    second.command("REPLICAOF", Ports.HOST, String.valueOf(first.port()));
                    eventually().until(second::isSyncedReplica);
                    load.awaitSteady();
                    assertThat(load.failures()).isEmpty();

                    first.command("FAILOVER");
                    eventually().until(second::isMaster);
                    eventually().until(() -> !service.isReady());
                    address.switchTo(second);
                    load.verify();
                }
                board.assertWhole();
                assertThat(service.log()).contains("no append-only file");
            }
        }
    }

    @Test
    void aClusterBehindAProxy() {
        try (RedisServer node =
                        RedisServer.start("--cluster-enabled", "yes", "--cluster-port", String.valueOf(Ports.free()));
                Proxy proxy = new Proxy(node)) {
            node.command("CLUSTER", "ADDSLOTSRANGE", "0", "16383");
            proxy.rewrite("cluster_enabled:1", "cluster_enabled:0");
            eventually().until(() -> node.command("CLUSTER", "INFO").contains("cluster_state:ok"));
            try (Service service =
                    Instances.start(Instances.settings(proxy.through(node.url()), Servers.newDatabase()))) {
                Board board = Board.create(service.client());
                board.fill(100);
                board.assertRanksFillers(100);
                board.close(ALLTIME).expect(202);
                board.awaitArchived(ALLTIME);
            }
        }
    }
}
