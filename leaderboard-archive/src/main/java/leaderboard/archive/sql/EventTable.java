package leaderboard.archive.sql;

import java.util.List;
import leaderboard.core.store.Event;
import leaderboard.core.store.IndexedPeriod;
import org.apache.ibatis.annotations.Mapper;
import org.jspecify.annotations.Nullable;

@Mapper
public interface EventTable {

    /** Locks the counter until the transaction ends, so that ids commit in order. */
    void takeId();

    /** Uses the id that this transaction took. Does nothing when the period has its event. */
    void insert(long board, String type, String period, int revision, long total, String rewards, long at);

    /** The same for an event that is not about a period. */
    void insertOther(long board, String type, @Nullable Long lostFrom, @Nullable Long lostTo);

    List<Event> after(long id, int limit);

    /** Those of archived periods, newest first. */
    List<Event> before(long id, int limit);

    boolean has(long board, String period);

    List<String> periodsOf(long board);

    /** Returns false when the board had none left. */
    boolean deleteSome(long board);

    /** The positions in the list of those periods that have their event. */
    List<Integer> archivedAmong(List<IndexedPeriod> periods);
}
