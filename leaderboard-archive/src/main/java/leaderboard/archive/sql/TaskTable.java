package leaderboard.archive.sql;

import java.util.List;
import java.util.Optional;
import leaderboard.core.journal.BoardTask;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.jspecify.annotations.Nullable;

/** The tables {@code board_task}, {@code erasure} and {@code instance}. Their leases and heartbeats go by MySQL's clock. */
@Mapper
public interface TaskTable {
    record Erasure(long id, String player, int generation, long number) {}

    long now();

    void create(long board, long snapshotDue);

    Optional<BoardTask> find(long board);

    Optional<BoardTask> lock(long board);

    /** The names of some lost boards that have a snapshot, and whose changes every instance has stored; or only this one. */
    List<String> toRecover(@Param("board") @Nullable Long board);

    /** The names of some boards that wait for any other work. */
    List<String> toMaintain(long now);

    boolean claim(long board, long holder, long leaseMicros);

    boolean renew(long board, long holder, long leaseMicros, @Nullable Long rebuiltCells);

    void release(long board, long holder);

    void setSnapshotDue(long board, long time);

    void setWantedShards(long board, @Nullable Integer shards);

    void setCopying(long board, @Nullable Long attempt);

    /** Also notes that the generation has been used. */
    void setSpare(long board, @Nullable Integer generation, @Nullable Integer shards);

    /** The time of the loss moves on only if more shards are lost than before. */
    void markLost(long board, int shards);

    void clearLoss(long board);

    void addErasure(long board, String player, int generation, long number);

    List<Erasure> erasures(long board);

    void deleteErasure(long id);

    void beat(long instance);

    /** Returns false when the row is gone, or has fewer writes than are known to have been committed. */
    boolean countWrite(long instance, long known, long next);

    void snapshotAllNow();

    void useGeneration(long board, int generation);

    /** The instances that may still hold changes from before this time. */
    List<Long> instancesBehind(long time);

    /** Records on each lost board that the instance may have held some of its changes. */
    void doubtLostBoards(long instance);

    void deleteInstance(long instance);

    Optional<Long> flushedAt(long instance);

    void setRankedSnapshot(long board, long snapshot);
}
