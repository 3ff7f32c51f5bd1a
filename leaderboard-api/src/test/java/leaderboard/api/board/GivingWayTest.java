package leaderboard.api.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.shard.redis.Strain;
import org.junit.jupiter.api.Test;

class GivingWayTest extends ServiceTest {
    @Test
    void aCopyThatGivesWayIsStillWhole() {
        TestBoard board = TestBoard.create("{'cadences':{'alltime':{}}}");
        board.fill(5300);
        Strain strain = App.bean(Strain.class);
        // Ever slower, so that it never comes to look usual.
        AtomicLong wait = new AtomicLong();
        long insertsBefore = inserts();

        try (var slowRequests = Executors.newSingleThreadScheduledExecutor()) {
            var _ = slowRequests.scheduleAtFixedRate(
                    () -> strain.record(1000, wait.addAndGet(TimeUnit.MILLISECONDS.toNanos(10))),
                    0,
                    10,
                    TimeUnit.MILLISECONDS);
            await().until(() -> strain.rest() > 0);
            board.archive("alltime");
        }

        assertThat(inserts() - insertsBefore).isGreaterThanOrEqualTo(5300 / 200);
        assertThat(board.select("COUNT(*)", "standings", "AND position + score = 5301"))
                .containsExactly(List.of("5300"));
    }

    private static long inserts() {
        return Long.parseLong(App.DATABASE
                .sql("SHOW GLOBAL STATUS LIKE 'Com_insert'")
                .getFirst()
                .getLast());
    }
}
