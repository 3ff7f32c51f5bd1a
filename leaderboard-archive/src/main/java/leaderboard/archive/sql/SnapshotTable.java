package leaderboard.archive.sql;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import leaderboard.core.journal.Snapshot;
import leaderboard.core.period.Period;
import org.apache.ibatis.annotations.Mapper;
import org.jspecify.annotations.Nullable;

/** The tables {@code snapshot}, {@code snapshot_block} and {@code snapshot_period}. */
@Mapper
public interface SnapshotTable {
    @SuppressWarnings("ArrayRecordComponent") // The bytes are never changed or compared.
    record Block(long boardId, long snapshotId, int number, int shard, long firstHash, long lastHash, byte[] cells) {
        public Block withCells(byte[] others) {
            return new Block(boardId, snapshotId, number, shard, firstHash, lastHash, others);
        }
    }

    record Ranking(String name, long attempt, long digest, long takenAt) {}

    Optional<Snapshot> find(long board);

    List<Snapshot> all();

    void put(Snapshot snapshot);

    void delete(long board);

    void putBlock(Block block);

    Optional<Integer> shardsCopied(long board, int shards);

    Optional<Block> block(long board, long snapshot, int number);

    /** The blocks, of any of the board's snapshots, that may hold a player with this routing hash. */
    List<Block> blocksAround(long board, long hash);

    /** Deletes some blocks that are not of this snapshot. Returns false when none was left. */
    boolean deleteOtherBlocks(long board, long snapshot);

    /** The boards that have been deleted and still have blocks. */
    List<Long> orphans();

    List<Ranking> rankings(long board);

    Optional<Ranking> ranking(long board, String name);

    void putRanking(
            long board, Period period, String cadence, @Nullable String startsOn, BigDecimal unit, Ranking ranking);

    void deleteRanking(long board, String name);
}
