package leaderboard.shard.write;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import leaderboard.core.board.Board;
import leaderboard.core.concurrent.Futures;
import leaderboard.core.period.Period;
import leaderboard.shard.period.LivePeriods;
import leaderboard.shard.redis.Redis;

/** Opens periods on their first score. When a new day meets many submissions at once, one of them does the work. */
final class PeriodOpener {
    private final Redis redis;
    private final Map<List<Object>, CompletableFuture<Boolean>> opening = new ConcurrentHashMap<>();

    PeriodOpener(Redis redis) {
        this.redis = redis;
    }

    /** Opens the periods of these writes, apart from those in {@code opened}, and adds them to it. */
    void open(Board board, List<Write> writes, Set<Period> opened) {
        List<Period> periods = writes.stream()
                .flatMap(write -> write.kind().open().stream())
                .distinct()
                .filter(period -> !opened.contains(period))
                .toList();
        List<Object> key = List.of(board, periods);
        CompletableFuture<Boolean> mine = new CompletableFuture<>();
        CompletableFuture<Boolean> theirs = opening.putIfAbsent(key, mine);
        if (theirs == null) {
            try {
                new LivePeriods(redis, board).open(periods);
                mine.complete(true);
            } catch (RuntimeException e) {
                mine.completeExceptionally(e);
            } finally {
                opening.remove(key);
            }
        }
        Futures.await(theirs == null ? mine : theirs);
        opened.addAll(periods);
    }
}
