package leaderboard.shard.read;

import java.util.List;
import java.util.function.BiConsumer;
import leaderboard.core.order.Entry;
import leaderboard.core.period.Period;
import leaderboard.core.value.Bytes;
import leaderboard.shard.batch.Cost;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Reply;
import leaderboard.shard.redis.Script;
import org.jspecify.annotations.Nullable;

/** Scans a period's entries in one shard. */
final class ScanScript {
    private static final Script SCRIPT = Script.load("scan");

    private ScanScript() {}

    /** One step over the entries from the bound on. Returns the next cursor; cursors start and end at "0". */
    static String step(
            Redis redis,
            Shard shard,
            Period period,
            String label,
            String cursor,
            String bound,
            boolean withMetadata,
            BiConsumer<Entry, @Nullable String> sink) {
        Reply step = redis.run(shard.call(SCRIPT, period, cursor, bound, Cost.BUDGET, withMetadata, label));
        List<Entry> entries = ShardReplies.split(shard.board().layout(), step.bytes(1));
        Reply documents = step.list(2);
        for (int i = 0; i < entries.size(); i++) {
            String metadata = documents.size() == 0 ? null : documents.bytesOrNull(i);
            sink.accept(entries.get(i), metadata == null ? null : Bytes.toText(metadata));
        }
        return step.bytes(0);
    }
}
