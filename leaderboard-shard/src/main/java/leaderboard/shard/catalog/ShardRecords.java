package leaderboard.shard.catalog;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.shard.key.CatalogKeys;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;

/** Makes, checks and removes what one board's shards hold apart from entries. Every step is safe to repeat. */
public record ShardRecords(Redis redis, Board board) {
    /** Makes the records that are missing. A missing record shows a loss, so this is only for a new board or an accepted loss. */
    public void create() {
        RecordVersionScript.run(redis, board, true);
    }

    /** From now on the shards refuse callers that hold an older version. */
    public void announceVersion() {
        RecordVersionScript.run(redis, board, false);
    }

    /** Refused when the board has changed, going by its first shard. */
    public void requireCurrent() {
        requireCurrent(List.of(new Shard(board, 0)));
    }

    /** Refused when the board has changed or one of these shards is lost, for an answer that no other script has checked. */
    public void requireCurrent(List<Shard> shards) {
        StatusScript.run(redis, shards);
    }

    /** How many erasures the board has had. Refused when the board has changed. */
    public long erasures() {
        return StatusScript.run(redis, List.of(new Shard(board, 0))).getFirst().erasures();
    }

    /** Makes every instance drop the entries that it has cached. */
    public void countErasure() {
        ErasedScript.run(redis, board);
    }

    /** A number that rises whenever a period comes to read as archived, and with every erasure. */
    public long archiveChanges() {
        return StatusScript.run(redis, Shard.all(board)).stream()
                .mapToLong(status -> status.periodsDropped() + status.erasures())
                .sum();
    }

    /** Frees the receipts and rate-limit counts that have run out. */
    public void tidy(long now) {
        TidyScript.run(redis, board, now / 1000);
    }

    /** Deletes every key of a board that has left the catalogue. */
    public void purge() {
        purgeShards();
        PeriodIndex index = new PeriodIndex(redis, board);
        index.names().forEach(index::remove);
        new BanReviews(redis).remove(board.name());
        redis.commands().unlink(List.of(List.of(CatalogKeys.imports(board), CatalogKeys.trimLease(board))));
    }

    /** Deletes the keys of this generation of shards. They are marked as lost first, which stops all writes. */
    public void purgeShards() {
        PeriodIndex index = new PeriodIndex(redis, board);
        List<Shard> shards = Shard.all(board);
        shards.forEach(shard -> markLost(shard.number()));
        // Either the records or the index may have been lost, so both are asked.
        Set<String> names = new HashSet<>(index.inShards().keySet());
        names.addAll(index.names());
        shards.forEach(shard -> index.heldIn(shard).forEach(period -> names.add(period.name())));
        for (Period period : board.storedPeriods(names)) {
            redis.commands()
                    .unlink(shards.stream().map(shard -> shard.dataKeys(period)).toList());
        }
        redis.commands().unlink(shards.stream().map(Shard::ownKeys).toList());
    }

    /** From now on every script refuses the shard as lost. Its data stays. */
    public void markLost(int shard) {
        redis.commands().hashDelete(new Shard(board, shard).record(), List.of("version"));
    }
}
