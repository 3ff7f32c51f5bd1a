package leaderboard.api.board;

import static leaderboard.api.support.Replies.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import leaderboard.api.model.Line;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.api.support.Threads;
import leaderboard.archive.copy.ArchiveSweep;
import leaderboard.core.period.Period;
import leaderboard.core.store.IndexedPeriod;
import leaderboard.core.value.Times;
import leaderboard.service.board.Boards;
import leaderboard.shard.key.CatalogKeys;
import leaderboard.testkit.Reply;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The archiver, stopped at each step or handed a bad copy by triggers in the test's own schema. */
class ArchivingTest extends ServiceTest {
    private static final int PLAYERS = 300;

    private TestBoard board;
    private List<Line> expected;

    @BeforeEach
    void fill() {
        board = TestBoard.create("{'shards':3,'cadences':{'alltime':{'rewards':[{'name':'gold','toRank':9}]}}}");
        board.fill(PLAYERS);
        expected = lines();
    }

    @AfterEach
    void dropTrigger() {
        App.DATABASE.sql("DROP TRIGGER IF EXISTS fault");
    }

    @ParameterizedTest
    @CsvSource({
        "INSERT ON period, TRUE",
        "INSERT ON standing, NEW.position = 200",
        "UPDATE ON period, NEW.archived_at IS NOT NULL",
        "INSERT ON event, TRUE"
    })
    void aFailedStepPublishesNothingAndTheNextTryFinishes(String step, String condition) {
        App.DATABASE.sql("CREATE TRIGGER fault BEFORE " + step + " FOR EACH ROW IF " + condition
                + " THEN SIGNAL SQLSTATE '45000' SET MESSAGE_TEXT = 'interrupted'; END IF");
        assertThatThrownBy(this::archive).hasStackTraceContaining("interrupted");
        assertUnpublished();
        dropTrigger();
        App.sweep();
        assertArchivedOnce();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "score = NEW.score + 1",
                "player = UPPER(NEW.player)",
                "tie_time = NEW.tie_time - 1",
                "shared_rank = 1",
                "position = 301",
                "reward = NULL",
                "metadata = '{}'",
                "subscores = '{}'",
                "components = '{}'"
            })
    void aCorruptedCopyIsNeverPublished(String damage) {
        App.DATABASE.sql("CREATE TRIGGER fault BEFORE INSERT ON standing FOR EACH ROW IF NEW.position = 7 THEN SET NEW."
                + damage + "; END IF");
        assertThatThrownBy(this::archive).hasMessageContaining("does not match");
        assertUnpublished();
        assertThat(board.read("/periods").at("/periods/0/lastError").asString()).contains("does not match");
        dropTrigger();
        App.sweep();
        assertArchivedOnce();
    }

    @Test
    void aSealThatOnlyRecordedItsIntentIsFinished() {
        App.bean(Boards.class).run(board.name(), live -> live.index().beginSeal(Period.ALLTIME, Times.now(App.CLOCK)));
        App.sweep();
        assertArchivedOnce();
    }

    @Test
    void aDeadArchiversCopyIsReplacedOnceItsLeaseRunsOut() {
        App.DATABASE.sql("CREATE TRIGGER fault BEFORE INSERT ON standing FOR EACH ROW SET NEW.score = 0");
        assertThatThrownBy(this::archive).hasMessageContaining("does not match");
        dropTrigger();
        // The rows are still there; this undoes the clean-up that a killed process would not have reached.
        App.DATABASE.sql("UPDATE period SET attempt = (SELECT attempt FROM discarded), lease_until = '9999-01-01'");
        App.DATABASE.sql("DELETE FROM discarded");
        App.sweep();
        assertUnpublished();
        App.DATABASE.sql("UPDATE period SET lease_until = '2000-01-01'");
        App.sweep();
        assertArchivedOnce();
    }

    /** Puts back the sealed keys of some shards, as if the archiver had died before it deleted them. */
    @ParameterizedTest
    @ValueSource(strings = {"_[012]", "_[12]", "_2", "_0"})
    void aPublishedPeriodThatIsStillInRedisIsDeletedAndNotCopiedAgain(String shards) {
        board.seal("alltime");
        Map<String, byte[]> saved = Stream.concat(
                        App.redisKeys("*:" + board.name() + ":*" + shards).stream(),
                        Stream.of(CatalogKeys.SEALED, CatalogKeys.periods(board.current())))
                .collect(Collectors.toMap(
                        key -> key, key -> App.REDIS.getBucket(key).dump()));
        archive();
        App.REDIS.getKeys().deleteByPattern("*:" + board.name() + ":*" + shards);
        saved.forEach((key, dump) -> App.REDIS.getBucket(key).restoreAndReplace(dump));
        assertThat(lines()).isEqualTo(expected);
        App.sweep();
        assertArchivedOnce();
    }

    @Test
    void aCachedHistoryShowsTheNextArchiveAtOnce() {
        TestBoard other = TestBoard.create("{}");
        other.score("ada", 1);
        assertThat(other.read("/players/ada/history").get("periods")).isEmpty();
        other.archive("alltime");
        assertThat(other.read("/players/ada/history").get("periods")).hasSize(1);
    }

    @Test
    void racingArchiversPublishOnceAndReadersNeverNotice() {
        Threads.race(6, thread -> {
            if (thread < 3) {
                board.archive("alltime");
            } else {
                IntStream.range(0, 10).forEach(_ -> assertThat(lines()).isEqualTo(expected));
            }
        });
        App.sweep();
        assertArchivedOnce();
    }

    @Test
    void aScoreThatRacesTheSealIsArchivedOrRefused() {
        Set<String> acknowledged = ConcurrentHashMap.newKeySet();
        Threads.race(7, thread -> {
            if (thread == 0) {
                await().pollInterval(Duration.ofMillis(5))
                        .atMost(Duration.ofMinutes(1))
                        .until(() -> acknowledged.size() > 50);
                board.archive("alltime");
                return;
            }
            for (int n = 0; ; n++) {
                String player = "late-" + thread + "-" + n;
                Reply reply = board.submit(Map.of("player", player, "score", 0));
                if (reply.status() != 200) {
                    assertProblem(reply, 409, "period-closed");
                    return;
                }
                acknowledged.add(player);
            }
        });
        assertThat(board.select("player", "standings", "AND score = 0"))
                .map(List::getFirst)
                .containsExactlyInAnyOrderElementsOf(acknowledged);
    }

    private void archive() {
        App.bean(ArchiveSweep.class)
                .archive(new IndexedPeriod(board.name(), board.current().incarnation(), "alltime", 0));
    }

    private List<Line> lines() {
        return Line.all(board.page("alltime").get("entries"));
    }

    private void assertUnpublished() {
        assertThat(board.state("alltime")).isEqualTo("sealed");
        assertThat(lines()).isEqualTo(expected);
        assertThat(board.select("*", "standings", "")).isEmpty();
        assertThat(board.events()).isEmpty();
        assertProblem(board.submit("{'player':'late','score':1}"), 409, "period-closed");
    }

    private void assertArchivedOnce() {
        assertThat(board.state("alltime")).isEqualTo("archived");
        assertThat(lines()).isEqualTo(expected);
        assertThat(board.events()).hasSize(1);
        assertThat(App.DATABASE.sql("SELECT position FROM standing")).hasSize(PLAYERS);
        App.CLOCK.advance(Duration.ofMinutes(6));
        App.sweep();
        assertThat(board.redisKeys()).noneMatch(key -> key.contains("alltime"));
    }
}
