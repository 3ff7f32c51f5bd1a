package leaderboard.e2e.fault;

import static leaderboard.e2e.fault.Board.ALLTIME;
import static leaderboard.e2e.fault.Instances.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import leaderboard.testkit.Ports;
import leaderboard.testkit.RedisCluster;
import leaderboard.testkit.RedisServer;
import leaderboard.testkit.Reply;
import leaderboard.testkit.Servers;
import leaderboard.testkit.Service;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClusterFaultTest {
    private static final String CATALOGUE = "lb:{catalog}:boards";
    private static final int FILLERS = 200;

    @AutoClose
    private static RedisCluster cluster;

    @AutoClose
    private static Service service;

    private Board board;

    @BeforeAll
    static void start() {
        cluster = RedisCluster.start();
        service = Instances.start(Instances.settings(cluster.url(), Servers.newDatabase()));
    }

    @BeforeEach
    void createBoard() {
        cluster.awaitHealthy();
        board = Board.create(service.client());
        board.fill(FILLERS);
    }

    @Test
    void aKilledMasterLosesNothing() {
        RedisServer master = holderOf(CATALOGUE);
        RedisServer replica = cluster.replicaOf(master);
        try (Load load = Load.on(board)) {
            master.kill();
            eventually().until(replica::isMaster);
            load.verify();
            assertThat(load.failures()).isNotEmpty();
        } finally {
            master.restart();
            eventually().until(master::isSyncedReplica);
        }
        board.assertRanksFillers(FILLERS);
    }

    @Test
    void aManualFailoverLosesNothing() {
        RedisServer master = cluster.masters().getFirst();
        try (Load load = Load.on(board)) {
            cluster.replicaOf(master).command("CLUSTER", "FAILOVER");
            eventually().until(master::isSyncedReplica);
            load.verify();
        }
    }

    /** The master wakes up with requests in its sockets and no idea that it has been replaced. */
    @Test
    void aMasterFrozenPastItsFailoverLosesNothing() {
        RedisServer master = cluster.masters().getLast();
        RedisServer replica = cluster.replicaOf(master);
        try (Load load = Load.on(board)) {
            master.freeze();
            try {
                eventually().until(replica::isMaster);
                load.awaitSteady();
            } finally {
                master.thaw();
            }
            eventually().until(master::isSyncedReplica);
            load.verify();
        }
    }

    @Test
    void aSlotMovesWhileItsShardIsWritten() {
        String record = "*:" + board.name() + ":*:record_0";
        RedisServer from = holderOf(record);
        RedisServer to = otherThan(from);
        String slot = from.command("CLUSTER", "KEYSLOT", from.command("KEYS", record));
        try (Load load = Load.on(board)) {
            to.command("CLUSTER", "SETSLOT", slot, "IMPORTING", id(from));
            from.command("CLUSTER", "SETSLOT", slot, "MIGRATING", id(to));
            load.awaitSteady();
            board.assertRanksFillers(FILLERS);
            Board created = Board.create(service.client(), "{\"shards\": 256}");
            created.fill(FILLERS);
            created.close(ALLTIME).expect(202);
            created.awaitArchived(ALLTIME);
            from.command("CLUSTER", "GETKEYSINSLOT", slot, "1000").lines().forEach(key -> migrate(from, to, key));
            Stream.of(to, from).forEach(node -> node.command("CLUSTER", "SETSLOT", slot, "NODE", id(to)));
            load.verify();
            assertThat(load.failures()).isEmpty();
        }
        assertThat(holderOf(record)).isEqualTo(to);
        board.assertRanksFillers(FILLERS);
    }

    @ParameterizedTest(name = "with the catalogue: {0}")
    @ValueSource(booleans = {false, true})
    void aWipedMasterIsRebuilt(boolean withCatalogue) {
        RedisServer master = withCatalogue ? holderOf(CATALOGUE) : otherThan(holderOf(CATALOGUE));
        RedisServer replica = cluster.replicaOf(master);

        try (Load load = Load.on(board)) {
            replica.kill();
            master.wipe();
            replica.wipe();
            cluster.awaitHealthy();
            load.verify();
        }
        board.assertRebuilt(1);
        board.assertRanksFillers(FILLERS);
    }

    @Test
    void aFailoverToAReplicaThatIsBehindLosesNothing() {
        RedisServer master = holderOf(CATALOGUE);
        RedisServer replica = cluster.replicaOf(master);
        try (Load load = Load.on(board)) {
            replica.freeze();
            try {
                master.command("CLIENT", "KILL", "TYPE", "replica");
                // The service goes on without a replica that has been away for a while.
                load.awaitSteady();
                master.kill();
            } finally {
                replica.thaw();
            }
            replica.command("CLUSTER", "FAILOVER", "TAKEOVER");
            load.verify();
        } finally {
            master.restart();
            eventually().until(master::isSyncedReplica);
        }
        board.assertRebuilt(1);
    }

    @Test
    void aMasterThatRestartsOnAStaleFileLosesNothing() {
        RedisServer master = holderOf(CATALOGUE);
        RedisServer replica = cluster.replicaOf(master);
        try (Load load = Load.on(board)) {
            master.command("CONFIG", "SET", "appendonly", "no");
            load.awaitSteady();
            // With its replica alive, the cluster might fail over before the master is back.
            replica.kill();
            master.restart();
            replica.restart();
            cluster.awaitHealthy();
            load.verify();
        }
        board.assertRebuilt(1);
        board.assertRanksFillers(FILLERS);
    }

    @Test
    void aFrozenMasterHoldsUpNoReadOfABoardOnTheOthers() {
        RedisServer frozen = otherThan(holderOf(CATALOGUE));
        Board elsewhere = Stream.generate(() -> Board.create(service.client(), "{\"shards\": 2}"))
                .filter(other ->
                        frozen.command("KEYS", "*:" + other.name() + ":*").isEmpty())
                .findFirst()
                .orElseThrow();
        elsewhere.fill(1);
        frozen.freeze();
        try {
            CompletableFuture<Reply> stalled = Instances.inBackground(() -> board.top(ALLTIME));
            IntStream.range(0, 20).forEach(_ -> elsewhere.top(ALLTIME).expect(200));
            assertThat(stalled).isNotDone();
        } finally {
            frozen.thaw();
        }
    }

    private static RedisServer holderOf(String pattern) {
        return cluster.masters().stream()
                .filter(node -> !node.command("KEYS", pattern).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    private static RedisServer otherThan(RedisServer master) {
        return cluster.masters().stream()
                .filter(node -> !node.equals(master))
                .findFirst()
                .orElseThrow();
    }

    private static String id(RedisServer node) {
        return node.command("CLUSTER", "MYID");
    }

    private static void migrate(RedisServer from, RedisServer to, String key) {
        from.command("MIGRATE", Ports.HOST, String.valueOf(to.port()), key, "0", "60000", "AUTH", to.password());
    }
}
