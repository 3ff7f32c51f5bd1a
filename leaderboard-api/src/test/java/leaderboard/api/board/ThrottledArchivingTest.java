package leaderboard.api.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.core.concurrent.BackgroundThrottle;
import org.junit.jupiter.api.Test;

class ThrottledArchivingTest extends ServiceTest {
    @Test
    void aThrottledCopyIsStillWhole() {
        TestBoard board = TestBoard.create("{'cadences':{'alltime':{}}}");
        board.fill(5300);
        BackgroundThrottle throttle = App.bean(BackgroundThrottle.class);

        long insertsBefore = inserts();

        try (var traffic = Executors.newSingleThreadScheduledExecutor()) {
            var _ = traffic.scheduleAtFixedRate(() -> throttle.countRequests(1000), 0, 10, TimeUnit.MILLISECONDS);
            await().until(() -> throttle.isBusy());
            board.archive("alltime");
        }

        assertThat(inserts() - insertsBefore).isGreaterThanOrEqualTo(5300 / 400);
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
