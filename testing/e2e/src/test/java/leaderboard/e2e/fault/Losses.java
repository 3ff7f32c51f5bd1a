package leaderboard.e2e.fault;

import static leaderboard.e2e.fault.Board.ALLTIME;
import static leaderboard.e2e.fault.Instances.eventually;
import static org.assertj.core.api.Assertions.assertThat;

/** The steps that a board goes through after Redis has lost part of its all-time period. */
final class Losses {
    private Losses() {}

    static void assertNoticed(Board board) {
        eventually()
                .untilAsserted(
                        () -> assertThat(board.top(ALLTIME).expect(503).code()).isEqualTo("data-lost"));
        assertThat(board.close(ALLTIME).expect(503).code()).isEqualTo("data-lost");
        assertThat(board.events()).isEmpty();
    }

    static void accept(Board board) {
        eventually()
                .untilAsserted(
                        () -> board.api().post(board.path("/accept-loss")).expect(204));
        assertThat(board.summary(ALLTIME).path("state").asString()).isEqualTo("open");
        assertIncomplete(board);
    }

    static void assertArchivedAsIncomplete(Board board) {
        int total = board.summary(ALLTIME).path("total").asInt();
        board.close(ALLTIME).expect(202);
        board.awaitArchived(ALLTIME);
        assertThat(board.entries(ALLTIME)).hasSize(total);
        assertIncomplete(board);
    }

    private static void assertIncomplete(Board board) {
        assertThat(board.summary(ALLTIME).path("incomplete").asBoolean()).isTrue();
    }
}
