package leaderboard.archive.event;

import java.util.List;
import leaderboard.archive.sql.EventTable;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.store.Event;
import org.springframework.stereotype.Component;

/** The stored events. Those of a board that is being deleted are left out of the lists. */
@Component
public final class EventLog {
    private final EventTable table;

    EventLog(EventTable table) {
        this.table = table;
    }

    /** Oldest first. */
    public List<Event> after(long id, int limit) {
        return table.after(id, limit);
    }

    /** Newest first. */
    public List<Event> before(long id, int limit) {
        return table.before(id, limit);
    }

    /** Whether the period was ever archived, which its event shows even when the archive has expired. */
    public boolean wasArchived(Board board, Period period) {
        return table.has(board.incarnation(), period.name());
    }

    public List<Period> everArchived(Board board) {
        return board.storedPeriods(table.periodsOf(board.incarnation()));
    }
}
