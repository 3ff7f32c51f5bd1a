package leaderboard.archive.board;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import leaderboard.archive.sql.BoardTable;
import leaderboard.archive.sql.EventTable;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.catalog.PeriodIndex;
import leaderboard.shard.catalog.ShardRecords;
import leaderboard.shard.period.Period;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.value.Problem;
import leaderboard.shard.value.Times;
import org.springframework.stereotype.Component;

/**
 * Brings a Redis that has gone back in time, as from a backup, up to date with MySQL: boards get their latest versions,
 * and periods archived since are closed again. It deletes nothing that MySQL does not hold.
 */
@Component
public final class Reconciler {
    private static final int PAGE = 200;
    private static final Pattern RUN_ID = Pattern.compile("run_id:(\\w+)");

    private final Redis redis;
    private final Boards boards;
    private final BoardTable table;
    private final EventTable events;
    private final Settler settler;
    private final ShardRecords records;
    private final PeriodIndex index;
    private final Clock clock;
    private volatile Set<String> reconciled = Set.of();

    Reconciler(
            Redis redis,
            Boards boards,
            BoardTable table,
            EventTable events,
            Settler settler,
            ShardRecords records,
            PeriodIndex index,
            Clock clock) {
        this.redis = redis;
        this.boards = boards;
        this.table = table;
        this.events = events;
        this.settler = settler;
        this.records = records;
        this.index = index;
        this.clock = clock;
    }

    /** Reconciles if any master is another process than last time. */
    public void afterRestart() {
        Set<String> running = redis.askMasters("INFO", "server").stream()
                .flatMap(info -> RUN_ID.matcher(info.bytes(0)).results())
                .map(found -> found.group(1))
                .collect(Collectors.toSet());
        if (!running.equals(reconciled)) {
            reconcile();
            reconciled = running;
        }
    }

    public void reconcile() {
        Set<Board> catalogued = Set.copyOf(boards.list("", Integer.MAX_VALUE, _ -> true));
        table.ready().stream()
                .filter(row -> !catalogued.contains(row.toBoard()))
                .forEach(row -> settler.settle(row.name()));
        // What Redis has missed is the newest events, so the search ends at a page of which it has missed none.
        List<EventTable.Event> page = events.before(Long.MAX_VALUE, PAGE);
        while (page.stream().map(this::closeAgain).reduce(false, Boolean::logicalOr)) {
            page = events.before(page.getLast().id(), PAGE);
        }
    }

    /** Returns whether Redis still had the archived period open. */
    private boolean closeAgain(EventTable.Event event) {
        Optional<Board> board = boards.find(event.board());
        Period period = board.map(found -> found.storedPeriod(event.period())).orElse(null);
        // The board may have been deleted and created again since the event was read.
        if (period == null
                || records.hasLeft(board.orElseThrow(), period)
                || !events.has(board.orElseThrow().incarnation(), period.name())) {
            return false;
        }
        try {
            // With this in the index, the archiver finishes the drop if it is cut short.
            index.beginSeal(board.orElseThrow(), period, Times.now(clock));
            records.drop(board.orElseThrow(), period, true);
        } catch (Problem problem) {
            // Accepting the loss gives the lost shards the marks of the others.
            problem.expect(Problem.Code.DATA_LOST);
        }
        return true;
    }
}
