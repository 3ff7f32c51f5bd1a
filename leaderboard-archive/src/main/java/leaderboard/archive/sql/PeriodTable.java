package leaderboard.archive.sql;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import leaderboard.core.period.Period;
import leaderboard.core.period.PeriodKey;
import org.apache.ibatis.annotations.Mapper;
import org.jspecify.annotations.Nullable;

/** Methods that take an attempt change the row, and return true, only while that attempt holds it unpublished. */
@Mapper
public interface PeriodTable {

    Optional<PeriodRow> find(long board, String name);

    Optional<PeriodRow> lock(long board, String name);

    /** Published periods that are still kept. */
    List<PeriodRow> newestFirst(long board, PeriodKey after, long now, int limit);

    /** Rows in any state whose name is {@code LIKE} the pattern. */
    List<PeriodRow> ofBoard(long board, String pattern, int limit);

    /** The names of the periods whose copy has begun and not been published. */
    List<String> unpublished(long board);

    /** Some of the periods whose {@code keep} has run out. */
    List<PeriodRow> expired(long now);

    boolean isExpired(long board, String name, long now);

    long countKeptButSealedBy(long board, String cadence, long sealedBy, long now);

    /** Does nothing when the period has a row. */
    void enter(
            long board,
            Period period,
            String cadence,
            @Nullable String startsOn,
            BigDecimal unit,
            long sealedAt,
            String rewards);

    /** Returns false when the period is published or another attempt's lease has not run out. */
    boolean claim(long board, String name, long attempt, long total, long leaseMicros);

    boolean renew(long board, String name, long attempt, long copied, long leaseMicros);

    boolean fail(long board, String name, long attempt, String error);

    boolean publish(
            long board, String name, long attempt, long now, long expiresAt, boolean incomplete, boolean hasMetadata);

    void setKeep(long board, String cadence, long keepMicros);

    void delete(long board, String name);

    void setLeague(long board, String name, String league);

    /** How many of the period's rows have been erased. */
    Optional<Integer> erasures(long board, String name);

    /** Returns false when the period has expired meanwhile. */
    boolean revise(long board, String name, long replaced, long attempt, long total, boolean hasMetadata);
}
