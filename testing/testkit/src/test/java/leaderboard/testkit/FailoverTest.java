package leaderboard.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FailoverTest {
    @Test
    void aClusterPromotesTheReplicaOfAKilledMaster() {
        try (var cluster = RedisCluster.startTls()) {
            RedisServer master = cluster.masters().getFirst();
            RedisServer replica = cluster.replicaOf(master);

            master.kill();
            cluster.awaitHealthy();

            assertThat(cluster.masters()).contains(replica);
        }
    }

    @Test
    void sentinelsPromoteTheReplicaOfAKilledMaster() {
        try (var group = RedisSentinel.startTls()) {
            RedisServer replica = group.replica();

            group.master().kill();
            Poll.until("the sentinels name another master", () -> group.master().equals(replica));

            assertThat(replica.isMaster()).isTrue();
        }
    }
}
