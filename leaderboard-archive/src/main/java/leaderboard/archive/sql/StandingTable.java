package leaderboard.archive.sql;

import java.util.List;
import java.util.Optional;
import leaderboard.core.period.PeriodKey;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;

/** Ranges of positions are inclusive. */
@Mapper
public interface StandingTable {

    record Discarded(long id, long attempt) {}

    record Range(long first, long last) {}

    void insert(@Param("rows") String rows);

    Checksum checksum(long attempt, long first, long last);

    List<StandingRow> ranges(long attempt, List<Range> ranges);

    List<StandingRow> atPositions(long attempt, List<Long> positions);

    List<StandingRow> ofPlayers(long attempt, List<String> players);

    /** The kept periods in which the player has a row, newest first. */
    List<String> periodsOf(long board, String player, PeriodKey after, long now, int limit);

    /** Some of the board's published attempts and snapshots, and of any discarded ones, in which the player has a row. */
    List<Long> attemptsWith(long board, String player);

    /** Renames the row, with any correction that waits for it, and counts the erasure in its period. */
    void anonymise(long board, long attempt, String player, String alias);

    /** Has the attempt's rows deleted later. */
    void discard(long attempt);

    /** Some of the discarded attempts, the latest first. */
    List<Discarded> discarded();

    Optional<Long> nextPosition(long attempt, long from);

    void deleteRange(long attempt, long first, long last);

    void purged(long id);
}
