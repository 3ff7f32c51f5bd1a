package leaderboard.shard.submit;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.ShardRecords;
import leaderboard.shard.period.Period;
import leaderboard.shard.redis.Patience;
import org.springframework.stereotype.Component;

/** Opens periods on their first score. When a new day meets many submissions at once, one of them does the work. */
@Component
final class PeriodOpener {
    private final ShardRecords records;
    private final Map<List<Object>, CompletableFuture<Boolean>> opening = new ConcurrentHashMap<>();

    PeriodOpener(ShardRecords records) {
        this.records = records;
    }

    /** Opens the periods of these writes, apart from those in {@code opened}, and adds them to it. */
    void open(Board board, List<Write> writes, Set<Period> opened) {
        List<Period> periods = writes.stream()
                .flatMap(write -> write.open().stream())
                .distinct()
                .filter(period -> !opened.contains(period))
                .toList();
        List<Object> key = List.of(board, periods);
        CompletableFuture<Boolean> mine = new CompletableFuture<>();
        CompletableFuture<Boolean> theirs = opening.putIfAbsent(key, mine);
        if (theirs == null) {
            try {
                records.open(board, periods);
                mine.complete(true);
            } catch (RuntimeException e) {
                mine.completeExceptionally(e);
            } finally {
                opening.remove(key);
            }
        }
        Patience.await(theirs == null ? mine : theirs);
        opened.addAll(periods);
    }
}
