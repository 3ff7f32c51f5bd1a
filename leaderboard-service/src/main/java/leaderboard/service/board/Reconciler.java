package leaderboard.service.board;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import leaderboard.archive.board.StoredBoard;
import leaderboard.archive.board.StoredBoards;
import leaderboard.archive.event.EventLog;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.store.Event;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.shard.redis.Redis;
import org.springframework.stereotype.Component;

/**
 * Brings Redis up to date with MySQL. It finishes board changes that a crash left half done. When Redis has gone back in
 * time, as from a backup, it gives boards their latest versions and closes the periods that were archived since. It
 * deletes nothing that MySQL does not hold.
 */
@Component
public final class Reconciler {
    private static final int PAGE = 200;
    private static final Duration ABANDONED_AFTER = Duration.ofSeconds(10);

    private final Redis redis;
    private final Boards boards;
    private final StoredBoards stored;
    private final EventLog events;
    private final BoardPublisher publisher;
    private final BoardVersions versions;
    private final Clock clock;
    private volatile Set<String> reconciled = Set.of();

    Reconciler(
            Redis redis,
            Boards boards,
            StoredBoards stored,
            EventLog events,
            BoardPublisher publisher,
            BoardVersions versions,
            Clock clock) {
        this.redis = redis;
        this.boards = boards;
        this.stored = stored;
        this.events = events;
        this.publisher = publisher;
        this.versions = versions;
        this.clock = clock;
    }

    /** The boards whose change was left unfinished some time ago. */
    public List<String> abandonedChanges() {
        return stored.unpublishedFor(ABANDONED_AFTER);
    }

    public void finishChange(String name) {
        publisher.publish(name).filter(board -> board.condition().paused()).ifPresent(versions::resume);
    }

    /** Reconciles if a master has restarted or failed over since the last call. */
    public void afterRestart() {
        Set<String> running = redis.serverIds();
        if (!running.equals(reconciled)) {
            reconcile();
            reconciled = running;
        }
    }

    /**
     * Gives MySQL back the boards that it has lost and the catalogue has.
     *
     * @param wentBack MySQL is known to have lost commits, so where the two have different boards of one name, its own is the older
     */
    public void storeAgain(boolean wentBack) {
        Set<Long> known = stored.ready().stream().map(Board::incarnation).collect(Collectors.toSet());
        for (Board board : boards.list("", Integer.MAX_VALUE, _ -> true)) {
            if (!known.contains(board.incarnation())) {
                Optional<Board> namesake = stored.find(board.name()).map(StoredBoard::board);
                // A board that is being deleted leaves the catalogue first, so that is asked last.
                if (namesake.map(other -> wentBack && other.incarnation() != board.incarnation())
                                .orElse(true)
                        && boards.find(board.name()).filter(board::equals).isPresent()) {
                    namesake.ifPresent(stored::finishDeleting);
                    stored.restore(board);
                }
            }
        }
    }

    /** Gives the catalogue and the shards each board's latest version. */
    public void republish() {
        Set<Board> catalogued = Set.copyOf(boards.list("", Integer.MAX_VALUE, _ -> true));
        stored.ready().stream()
                .filter(board -> !catalogued.contains(board))
                .forEach(board -> publisher.publish(board.name()));
    }

    public void reconcile() {
        republish();
        // What Redis has missed is the newest events, so the search ends at a page of which it has missed none.
        List<Event> page = events.before(Long.MAX_VALUE, PAGE);
        while (page.stream().map(this::closeAgain).reduce(false, Boolean::logicalOr)) {
            page = events.before(page.getLast().id(), PAGE);
        }
    }

    /** Returns whether Redis still had the archived period open. */
    private boolean closeAgain(Event event) {
        return boards.find(event.board()).isPresent()
                && boards.call(event.board(), live -> {
                    Period period = live.board().storedPeriod(Objects.requireNonNull(event.period()));
                    // The board may have been deleted and created again since the event was read.
                    if (period == null || live.periods().hasLeft(period) || !events.wasArchived(live.board(), period)) {
                        return false;
                    }
                    try {
                        // With this in the index, the archiver finishes the drop if it is cut short.
                        live.index().beginSeal(period, Times.now(clock));
                        live.periods().drop(period, true);
                    } catch (Problem problem) {
                        // Accepting the loss gives the lost shards the tombstones of the others.
                        problem.expect(Problem.Code.DATA_LOST);
                    }
                    return true;
                });
    }
}
