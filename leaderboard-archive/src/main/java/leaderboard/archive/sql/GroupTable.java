package leaderboard.archive.sql;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import leaderboard.core.group.GroupTotal;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;

/** The tables {@code group_total} and {@code group_member}. The positions of the rows that it reads are within their group. */
@Mapper
public interface GroupTable {
    record Total(int id, long position, String value, BigDecimal score, long players) {
        public GroupTotal toTotal() {
            return new GroupTotal(position, value, score.toBigIntegerExact(), players);
        }
    }

    void insertMembers(@Param("rows") String rows);

    void insertTotals(@Param("rows") String rows);

    /** Of a number of rows from this one on. */
    Checksum membersChecksum(long attempt, int group, long position, int rows);

    /** Of a number of rows from this one on. */
    Checksum totalsChecksum(long attempt, String name, long position, int rows);

    Optional<Total> total(long attempt, String name, String value);

    List<Total> totalsAfter(long attempt, String name, long position, int limit);

    long count(long attempt, String name);

    List<StandingRow> ranges(long attempt, int group, List<StandingTable.Range> ranges);

    List<StandingRow> ofPlayers(long attempt, int group, List<String> players);

    /** Returns false when none was left. */
    boolean deleteSomeMembers(long attempt);

    /** Returns false when none was left. */
    boolean deleteSomeTotals(long attempt);
}
