package leaderboard.shard;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import leaderboard.core.board.Board;
import leaderboard.shard.batch.RequestBatchers;
import leaderboard.shard.read.LiveTotals;
import leaderboard.shard.read.Selection;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.write.ScoreWriter;
import org.springframework.stereotype.Component;

/** The way in to what Redis holds of any board. */
@Component
public final class LiveStore {
    final Redis redis;
    final RequestBatchers batchers;
    final ScoreWriter writer;
    final Clock clock;
    final Counter trimmed;
    final Selection selection = new Selection();
    final LiveTotals totals = new LiveTotals();

    public LiveStore(Redis redis, RequestBatchers batchers, ScoreWriter writer, Clock clock, MeterRegistry meters) {
        this.redis = redis;
        this.batchers = batchers;
        this.writer = writer;
        this.clock = clock;
        this.trimmed = meters.counter("leaderboard.trim.removed");
    }

    public LiveBoard of(Board board) {
        return new LiveBoard(this, board);
    }
}
