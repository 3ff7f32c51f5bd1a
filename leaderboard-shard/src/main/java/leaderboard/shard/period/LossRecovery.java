package leaderboard.shard.period;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import leaderboard.core.board.Board;
import leaderboard.core.journal.JournalPosition;
import leaderboard.core.period.Period;
import leaderboard.shard.catalog.PeriodIndex;
import leaderboard.shard.catalog.ShardRecords;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;

/** Brings a board back into use after Redis has lost part of it, keeping all that is left. */
public record LossRecovery(Redis redis, Board board) {
    /**
     * A lost shard gets its tombstones and seals back before its record, so that it never takes a score for a closed period.
     *
     * @param archived the periods that MySQL knows to have been archived
     * @param sealed those that it knows to have been sealed, and not yet archived
     * @param journal how far its journal has come. A lost shard goes on from there, so that no number is used twice.
     */
    public void run(List<Period> archived, List<Period> sealed, JournalPosition journal, long now) {
        PeriodIndex index = new PeriodIndex(redis, board);
        index.restore(now);
        sealed.forEach(period -> index.beginSeal(period, now));
        Map<Boolean, List<Shard>> byLoss = Shard.all(board).stream()
                .collect(Collectors.partitioningBy(
                        shard -> redis.commands().hashGet(shard.record(), "version") == null));
        List<Shard> whole = byLoss.getOrDefault(false, List.of());
        // Tombstones that overlap would hide each other, so they come from one source: a whole shard, or else MySQL.
        List<String> tombstones = whole.isEmpty()
                ? archived.stream().map(RecoverTombstoneScript::ofArchived).toList()
                : redis.commands().allNames(whole.getFirst().tombstones());
        for (Shard shard : byLoss.getOrDefault(true, List.of())) {
            redis.commands().unlink(List.of(List.of(shard.tombstones())));
            RecoverTombstoneScript.run(redis, shard, tombstones);
            redis.commands().hashPut(shard.record(), "n", journal.numbers().get(shard.number()));
        }
        for (Period period : index.periods()) {
            RecoverPeriodScript.run(redis, board, period, index.isSealing(period));
        }
        new ShardRecords(redis, board).create();
    }
}
