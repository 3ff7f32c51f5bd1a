package leaderboard.archive.sql;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import leaderboard.core.journal.Origin;
import leaderboard.core.journal.Ref;
import leaderboard.core.journal.VoidFilter;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.jspecify.annotations.Nullable;

/** The table {@code journal} as voiding reads and marks it, and the tables {@code void_run} and {@code pending_correction}. */
@Mapper
public interface ChangeTable {
    @SuppressWarnings("ArrayRecordComponent") // The bytes are never changed or compared.
    record Row(
            int generation,
            int shard,
            long number,
            long stamp,
            String player,
            @Nullable Long receivedAt,
            @Nullable Long at,
            @Nullable Long importTag,
            @Nullable String operator,
            @Nullable BigDecimal score,
            @Nullable String id,
            @Nullable String details,
            byte @Nullable [] ownCells,
            boolean voided,
            byte @Nullable [] corrected) {}

    record Run(String filter, long total, long voided) {}

    @SuppressWarnings("ArrayRecordComponent") // The bytes are never changed or compared.
    record Pending(String player, byte[] value, byte[] metadata) {}

    /** A player's submissions that were received in a span and come before a record, latest first. */
    List<Row> newestFirst(long board, List<Integer> days, String player, long from, long to, Ref before, int limit);

    /** The records of these players from a generation and number on, in no order. */
    List<Row> ofPlayers(long board, List<Integer> days, List<String> players, int generation, long number, int limit);

    List<Row> byRefs(long board, List<Ref> refs);

    /** The submissions among a range of an origin's records that may match the filter. */
    List<Row> matching(Origin origin, long after, long last, VoidFilter filter);

    /** The stamp of an origin's first record from a number on. */
    Optional<Long> stampFrom(Origin origin, long number);

    /** Sets {@code voided} and {@code corrected} of records that are there. */
    void mark(@Param("rows") String rows);

    void putRun(long board, Run run);

    Optional<Run> run(long board);

    void countVoided(long board, long more);

    void deleteRun(long board);

    /** The names of the boards that have an unfinished void, and whose lease is free. */
    List<String> abandonedRuns();

    void putPending(long board, String period, List<Pending> corrections);

    List<Pending> pending(long board, String period, String after, int limit);

    void deletePending(long board, String period);

    void deletePendingOf(long board, String player);
}
