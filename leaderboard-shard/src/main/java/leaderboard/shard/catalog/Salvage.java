package leaderboard.shard.catalog;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import leaderboard.shard.board.Board;
import leaderboard.shard.period.Period;
import leaderboard.shard.redis.Commands;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Scans;
import leaderboard.shard.redis.Script;
import leaderboard.shard.redis.Shard;
import leaderboard.shard.value.Times;
import org.springframework.stereotype.Component;

/** Brings a board back into use after Redis has lost part of it, keeping all that is left. */
@Component
public final class Salvage {
    private static final Script SALVAGE = Script.load("salvage");

    private final Redis redis;
    private final PeriodIndex index;
    private final ShardRecords records;

    public Salvage(Redis redis, PeriodIndex index, ShardRecords records) {
        this.redis = redis;
        this.index = index;
        this.records = records;
    }

    /**
     * A lost shard gets its marks and seals back before its record, so that it never takes a score for a closed period.
     *
     * @param archived the periods that MySQL knows to have been archived
     * @param sealed those that it knows to have been sealed, and no more
     */
    public void run(Board board, List<Period> archived, List<Period> sealed) {
        index.recover(board);
        sealed.forEach(
                period -> index.beginSeal(board, period, board.condition().lostBefore() - Times.MINUTE));
        Map<Boolean, List<Shard>> byLoss = Shard.all(board).stream()
                .collect(Collectors.partitioningBy(
                        shard -> redis.run(Commands.read("HEXISTS", shard.record(), "version"))
                                        .number(0)
                                == 0));
        List<Shard> whole = byLoss.getOrDefault(false, List.of());
        // Overlapping marks would hide each other, so they come from one source: a whole shard, or else MySQL.
        List<String> marks = whole.isEmpty()
                ? archived.stream().map(period -> period.span() + "g").toList()
                : Scans.names(redis, whole.getFirst().marks());
        for (Shard shard : byLoss.getOrDefault(true, List.of())) {
            redis.run(Commands.unlink(List.of(shard.marks())));
            redis.run(marks.stream()
                    .map(mark -> Commands.write("ZADD", shard.marks(), 0, mark))
                    .toList());
        }
        for (Period period : index.periods(board)) {
            redis.run(Shard.callAll(board, SALVAGE, period, index.isSealing(board, period) ? 1 : 0));
        }
        records.create(board);
    }
}
