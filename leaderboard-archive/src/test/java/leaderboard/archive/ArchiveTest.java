package leaderboard.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import leaderboard.archive.board.StoredBoard;
import leaderboard.archive.board.StoredBoards;
import leaderboard.archive.copy.ArchiveSweep;
import leaderboard.archive.event.EventLog;
import leaderboard.archive.read.ArchivedPeriods;
import leaderboard.archive.retention.Anonymiser;
import leaderboard.archive.retention.Retention;
import leaderboard.core.board.Board;
import leaderboard.core.board.Definition;
import leaderboard.core.board.DefinitionJson;
import leaderboard.core.board.PastRewards;
import leaderboard.core.board.Rewards;
import leaderboard.core.concurrent.BackgroundThrottle;
import leaderboard.core.job.JobFailureBackoff;
import leaderboard.core.job.JobSettings;
import leaderboard.core.order.Entry;
import leaderboard.core.order.Layout;
import leaderboard.core.period.Period;
import leaderboard.core.store.IndexedPeriod;
import leaderboard.core.store.Refusal;
import leaderboard.core.store.Seal;
import leaderboard.core.store.SealedPeriod;
import leaderboard.core.store.SealedPeriods;
import leaderboard.core.value.Json;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Times;
import leaderboard.testkit.Database;
import leaderboard.testkit.Servers;
import leaderboard.testkit.SteppedClock;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;

/** The module by itself on a real MySQL. Sealed periods come from memory, since it knows nothing of Redis. */
class ArchiveTest {
    private static final SteppedClock CLOCK = SteppedClock.at("2030-03-10T12:00:00Z");
    private static final Database DATABASE = Servers.newDatabase();
    private static final Map<IndexedPeriod, SealedPeriod> WAITING = new ConcurrentHashMap<>();
    private static final AtomicLong BOARDS = new AtomicLong();

    @AutoClose
    private static final ConfigurableApplicationContext CONTEXT = SpringApplication.run(
            Surroundings.class,
            "--spring.main.banner-mode=off",
            "--logging.level.root=error",
            "--spring.datasource.url=" + DATABASE.url(),
            "--spring.datasource.username=" + DATABASE.user(),
            "--spring.datasource.password=" + DATABASE.password());

    private final StoredBoards boards = CONTEXT.getBean(StoredBoards.class);
    private final ArchivedPeriods archive = CONTEXT.getBean(ArchivedPeriods.class);
    private final EventLog events = CONTEXT.getBean(EventLog.class);
    private final Board board = create("P7D");

    @SpringBootApplication(proxyBeanMethods = false)
    @Import({SimpleMeterRegistry.class, JobFailureBackoff.class})
    static class Surroundings implements SealedPeriods {
        @Bean
        Clock clock() {
            return CLOCK;
        }

        @Bean
        JobSettings settings() {
            return new JobSettings(
                    false, Duration.ofSeconds(15), Duration.ZERO, Duration.ofSeconds(1), Duration.ofMinutes(1));
        }

        @Bean
        BackgroundThrottle throttle() {
            return new BackgroundThrottle(System::nanoTime);
        }

        @Override
        public List<IndexedPeriod> waiting() {
            return List.copyOf(WAITING.keySet());
        }

        @Override
        public Optional<SealedPeriod> open(IndexedPeriod waiting) {
            return Optional.ofNullable(WAITING.remove(waiting));
        }
    }

    @Test
    void aSealedPeriodIsCopiedPublishedWithItsEventAndOnlyThenReleased() {
        InMemory sealed = archived(board, 3, 9, 7, 7);
        assertThat(sealed.released()).containsExactly(true);
        assertThat(players(0)).containsExactly("p0", "p1", "p2");
        assertThat(DATABASE.sql(
                        "SELECT shared_rank FROM standings WHERE board = '" + board.name() + "' ORDER BY position"))
                .flatMap(row -> row)
                .containsExactly("1", "2", "2");
        assertThat(events.everArchived(board)).containsExactly(Period.ALLTIME);
    }

    @Test
    void aCopyThatFallsShortOfTheLiveCountIsNeitherPublishedNorReleased() {
        assertThat(archived(board, 3, 9, 7).released()).isEmpty();
        assertThat(archive.findAfresh(board, Period.ALLTIME)).isEmpty();
        assertThat(archive.progress(board, Period.ALLTIME).lastError()).contains("does not match");
        assertThat(events.everArchived(board)).isEmpty();
    }

    @Test
    void aPeriodThatIsEmptyOrNotKeptIsReleasedWithNoCopy() {
        Board unkept = create("PT0S");
        assertThat(archived(board, 0).released()).containsExactly(false);
        assertThat(archived(unkept, 1, 5).released()).containsExactly(true);
        assertThat(Stream.of(board, unkept).flatMap(archive::ofEachCadence)).isEmpty();
    }

    @Test
    void anErasedRowKeepsItsPlaceAndShowsUnderTheNextCountOfErasures() {
        archived(board, 2, 9, 7);
        assertThat(players(0)).containsExactly("p0", "p1");
        CONTEXT.getBean(Anonymiser.class).anonymise(board, PlayerId.parse("p0"));
        assertThat(players(1))
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("erased-"),
                        second -> assertThat(second).isEqualTo("p1"));
    }

    @Test
    void aChangeNeedsTheLatestVersionAndForceToDeleteArchives() {
        archived(board, 1, 5);
        CLOCK.set(CLOCK.instant().plus(Duration.ofDays(2)));
        Board shorter = board.withDefinition(definition(board.name(), "P1D"), PastRewards.NONE);
        assertThatThrownBy(() -> boards.replace(board, shorter, false)).hasMessageContaining("force");
        boards.replace(board, shorter, true);
        assertThatThrownBy(() -> boards.replace(board, board.next(), false)).isInstanceOf(Refusal.class);
        assertThat(boards.find(board.name())).contains(new StoredBoard(shorter, StoredBoard.State.READY, false));

        CONTEXT.getBean(Retention.class).expire(Times.now(CONTEXT.getBean(Clock.class)));
        assertThat(archive.ofEachCadence(shorter)).isEmpty();
        assertThat(events.wasArchived(shorter, Period.ALLTIME)).isTrue();
    }

    private Board create(String keep) {
        long number = BOARDS.incrementAndGet();
        Board created = new Board("b" + number, number, 1, definition("b" + number, keep), Board.Condition.NORMAL);
        assertThat(List.of(boards.create(created), boards.create(created))).containsExactly(true, false);
        boards.markReady(created);
        return created;
    }

    private static Definition definition(String name, String keep) {
        return DefinitionJson.parse(name, Json.parse("{\"cadences\": {\"alltime\": {\"keep\": \"" + keep + "\"}}}"));
    }

    private List<String> players(long erasures) {
        return archive.find(board, Period.ALLTIME, erasures).orElseThrow().at(0, 10).rows().stream()
                .map(entry -> entry.player().toString())
                .toList();
    }

    /** Runs the sweep on a period that claims to have {@code total} players, and has these scores. */
    private static InMemory archived(Board board, long total, long... scores) {
        Layout layout = board.layout();
        List<Entry> rows = IntStream.range(0, scores.length)
                .mapToObj(i -> layout.entry(PlayerId.parse("p" + i), layout.value(scores[i], List.of(), 0, 0)))
                .toList();
        InMemory sealed = new InMemory(
                board,
                Period.ALLTIME,
                new Seal(Times.now(CLOCK), Rewards.NONE, false, null),
                total,
                rows,
                new CopyOnWriteArrayList<>());
        WAITING.put(new IndexedPeriod(board.name(), board.incarnation(), "alltime", 0), sealed);
        CONTEXT.getBean(ArchiveSweep.class).run();
        CONTEXT.getBean(ArchiveSweep.class).awaitArchivers();
        return sealed;
    }
}
