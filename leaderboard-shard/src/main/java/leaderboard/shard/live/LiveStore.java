package leaderboard.shard.live;

import java.time.Clock;
import java.util.List;
import java.util.function.BiConsumer;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.Sizes;
import leaderboard.shard.order.Entry;
import leaderboard.shard.period.Period;
import leaderboard.shard.player.Lookups;
import leaderboard.shard.ranking.Standings;
import leaderboard.shard.redis.Lanes;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Reply;
import leaderboard.shard.redis.Script;
import leaderboard.shard.redis.Shard;
import leaderboard.shard.value.Bytes;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Gives the standings of the periods that are in Redis. */
@Component
public record LiveStore(Redis redis, Lanes lanes, Lookups lookups, Sizes sizes, Selection selection, Clock clock) {
    private static final Script SCAN = Script.load("scan");

    /** The standings of a period that has left Redis are refused as gone; {@link Periods} reads any period. */
    public Standings standings(Board board, Period period) {
        return new LiveStandings(this, board, period);
    }

    /** One step over a shard's entries from the key on, ranked or not. Cursors start and end at "0". */
    public String scan(
            Shard shard,
            Period period,
            String cursor,
            String key,
            boolean withMetadata,
            BiConsumer<Entry, @Nullable String> sink) {
        Reply step = redis.run(shard.call(SCAN, period, cursor, key, Lanes.BUDGET, withMetadata ? 1 : 0));
        List<Entry> entries = Reading.split(shard.board().layout(), step.bytes(1));
        Reply documents = step.list(2);
        for (int i = 0; i < entries.size(); i++) {
            String metadata = documents.size() == 0 ? null : documents.bytesOrNull(i);
            sink.accept(entries.get(i), metadata == null ? null : Bytes.toText(metadata));
        }
        return step.bytes(0);
    }
}
