package leaderboard.archive.event;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import leaderboard.archive.sql.EventTable;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.store.Event;
import leaderboard.core.store.IndexedPeriod;
import leaderboard.core.value.Chunks;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The stored events. Those of a board that is being deleted are left out of the lists. */
@Component
public final class EventLog {
    private final EventTable table;
    private final TransactionTemplate transaction;

    EventLog(EventTable table, TransactionTemplate transaction) {
        this.transaction = transaction;
        this.table = table;
    }

    /** Oldest first. */
    public List<Event> after(long id, int limit) {
        return table.after(id, limit);
    }

    /** Those of archived periods, newest first. */
    public List<Event> before(long id, int limit) {
        return table.before(id, limit);
    }

    /** Whether the period was ever archived, which its event shows even when the archive has expired. */
    public boolean wasArchived(Board board, Period period) {
        return table.has(board.incarnation(), period.name());
    }

    public Set<IndexedPeriod> archivedAmong(List<IndexedPeriod> periods) {
        return Chunks.of(periods, 200).stream()
                .flatMap(some -> table.archivedAmong(some).stream().map(some::get))
                .collect(Collectors.toSet());
    }

    public List<Period> everArchived(Board board) {
        return board.storedPeriods(table.periodsOf(board.incarnation()));
    }

    public void boardRebuilt(Board board) {
        add(board, Event.BOARD_REBUILT, null, null);
    }

    /** The span has no start where nothing tells what was lost. */
    public void dataLost(Board board, @Nullable Long from, long to) {
        add(board, Event.DATA_LOST, from, to);
    }

    /** The same in one commit with other statements. */
    public void dataLost(Board board, long from, long to, Runnable statements) {
        transaction.executeWithoutResult(_ -> {
            statements.run();
            dataLost(board, from, to);
        });
    }

    private void add(Board board, String type, @Nullable Long lostFrom, @Nullable Long lostTo) {
        transaction.executeWithoutResult(_ -> {
            table.takeId();
            table.insertOther(board.incarnation(), type, lostFrom, lostTo);
        });
    }
}
