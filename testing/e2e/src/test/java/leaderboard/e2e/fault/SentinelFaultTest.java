package leaderboard.e2e.fault;

import static leaderboard.e2e.fault.Instances.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import leaderboard.testkit.RedisSentinel;
import leaderboard.testkit.RedisServer;
import leaderboard.testkit.Servers;
import leaderboard.testkit.Service;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SentinelFaultTest {
    @AutoClose
    private static RedisSentinel group;

    @AutoClose
    private static Service service;

    private Board board;

    @BeforeAll
    static void start() {
        group = RedisSentinel.start();
        // At its usual pace a sentinel takes 20 seconds to turn a former master into a replica.
        group.sentinels().forEach(one -> one.command("SENTINEL", "DEBUG", "INFO-PERIOD", "2000"));
        service = Instances.start(Instances.settings(group.url(), Servers.newDatabase()));
    }

    @BeforeEach
    void createBoard() {
        group.awaitHealthy();
        board = Board.create(service.client());
    }

    @Test
    void aKilledMasterLosesNothing() {
        RedisServer master = group.master();
        try (Load load = Load.on(board)) {
            master.kill();
            eventually().until(() -> !group.master().equals(master));
            load.verify();
            assertThat(load.failures()).isNotEmpty();
        } finally {
            master.restart();
        }
    }

    /** Sentinel does not tell the old master, which goes on taking writes that are then thrown away. */
    @Test
    void aManualFailoverLosesNothing() {
        RedisServer master = group.master();
        try (Load load = Load.on(board)) {
            // A sentinel may refuse a failover, or give one up on a busy machine.
            eventually().ignoreException(IllegalStateException.class).until(() -> {
                if (group.master().equals(master)) {
                    group.sentinels().getFirst().command("SENTINEL", "FAILOVER", RedisSentinel.MASTER_NAME);
                }
                return master.isSyncedReplica();
            });
            load.verify();
        }
    }

    @Test
    void aStalledReplicaLeavesOutcomesUnknown() {
        RedisServer replica = group.replica();
        try (Load load = Load.on(board)) {
            replica.freeze();
            try {
                load.awaitFailure("outcome-unknown");
                // One that is queued behind an unconfirmed write is refused unsent.
                assertThat(board.submit("ada", 1).status()).isIn(503, 504);
                board.top(Board.ALLTIME).expect(200);
            } finally {
                replica.thaw();
            }
            load.verify();
        }
    }
}
