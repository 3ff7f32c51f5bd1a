package leaderboard.service.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import leaderboard.core.board.Board;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.Problem;
import leaderboard.shard.LiveBoard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.RedisSettings;
import leaderboard.testkit.Servers;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.dao.QueryTimeoutException;

class BoardsTest {
    @AutoClose
    private static final Redis REDIS = new Redis(RedisSettings.of(Servers.redisUrl()));

    private final LiveBoards live = new LiveBoards(REDIS);
    private final Boards boards = live.boards;
    private final String name = UUID.randomUUID().toString();
    private final Board board = live.create(name, 1, 2);
    private final List<Long> versions = new ArrayList<>();

    @BeforeEach
    void cacheTheFirstVersion() {
        boards.current(name);
    }

    @Test
    void workOnAnOldVersionIsRunAgainOnTheCurrentOne() {
        live.publish(board.next());
        boards.run(name, this::reachRedis);
        boards.run(name, this::reachRedis);
        assertThat(versions).containsExactly(1L, 2L, 2L);
    }

    @Test
    void aProblemThatAnOldDefinitionCausedDoesNotStand() {
        live.publish(board.next());
        assertThatThrownBy(() -> boards.run(name, attempt -> {
                    throw Problem.invalid("under version " + attempt.board().version());
                }))
                .hasMessage("under version 2");
    }

    @Test
    void aRefusalThatLastsBecomesAProblem() {
        assertThatThrownBy(() -> boards.run(name, _ -> {
                    throw new Refusal(Refusal.Reason.BUSY);
                }))
                .hasFieldOrPropertyWithValue("code", Problem.Code.UNAVAILABLE);
    }

    @Test
    void anUnknownOutcomeIsNeverTriedAgain() {
        assertThatThrownBy(() -> boards.run(name, attempt -> {
                    reachRedis(attempt);
                    throw Problem.Code.OUTCOME_UNKNOWN.because("no reply");
                }))
                .hasMessage("no reply");
        assertThat(versions).hasSize(1);
    }

    @Test
    void aHandleFollowsChangesButNotIntoANewBoardOfTheSameName() {
        BoardHandle handle = boards.handle(board);
        live.publish(board.next());
        handle.run(this::reachRedis);
        assertThat(versions).endsWith(2L);

        live.catalog.remove(board);
        live.store.of(board).records().purge();
        Board successor = live.create(name, 2, 2);
        assertThatThrownBy(() -> handle.run(this::reachRedis))
                .hasFieldOrPropertyWithValue("code", Problem.Code.BOARD_NOT_FOUND);
        assertThat(boards.handle(successor).<Board>call(LiveBoard::board)).isEqualTo(successor);
    }

    @Test
    void aFailureAfterAChangeHasBegunDoesNotSayThatNothingWasApplied() {
        for (RuntimeException failure :
                List.of(Problem.Code.UNAVAILABLE.because("down"), new QueryTimeoutException("down"))) {
            assertThatThrownBy(() -> StoreFailures.afterPartialChange(() -> {
                        throw failure;
                    }))
                    .hasFieldOrPropertyWithValue("code", Problem.Code.OUTCOME_UNKNOWN);
        }
    }

    private void reachRedis(LiveBoard attempt) {
        versions.add(attempt.board().version());
        attempt.records().requireCurrent();
    }
}
