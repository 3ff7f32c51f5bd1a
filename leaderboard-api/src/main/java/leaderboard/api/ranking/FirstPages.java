package leaderboard.api.ranking;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.util.HexFormat;
import java.util.function.Supplier;
import leaderboard.shard.catalog.ShardRecords;
import leaderboard.shard.redis.Shard;
import leaderboard.shard.redis.SharedFetches;
import leaderboard.shard.value.Bytes;
import leaderboard.shard.value.Times;
import org.springframework.stereotype.Component;

/** First pages, which everyone asks for: fetched and serialised once for all who wait, and kept for {@code topCacheFor}. */
@Component
final class FirstPages {
    private static final long CACHED_BYTES =
            Math.min(64L << 20, Runtime.getRuntime().maxMemory() / 16);

    private final ShardRecords records;
    private final Clock clock;
    private final SharedFetches<PageRequest, Void, Body> fetches = new SharedFetches<>();
    private final Cache<PageRequest, Body> cache = Caffeine.newBuilder()
            .maximumWeight(CACHED_BYTES)
            .weigher((PageRequest request, Body body) -> 1000 + body.json.length)
            .build();

    static final class Body {
        final byte[] json;
        final String etag;
        private final long fetchedAt;

        private Body(byte[] json, long fetchedAt) {
            this.json = json;
            this.etag = '"' + HexFormat.of().formatHex(Bytes.sha256().digest(json), 0, 12) + '"';
            this.fetchedAt = fetchedAt;
        }
    }

    FirstPages(ShardRecords records, Clock clock) {
        this.records = records;
        this.clock = clock;
    }

    Body get(PageRequest request, Supplier<byte[]> fetch) {
        long mayLag = Times.micros(request.board().definition().topCacheFor());
        return fetches.get(request, () -> {
            long now = Times.now(clock);
            Body cached = mayLag > 0 ? cache.getIfPresent(request) : null;
            if (cached != null && now - cached.fetchedAt < mayLag) {
                // Scores may lag; a patch, a deletion or an erasure may not.
                records.requireCurrent(new Shard(request.board(), 0));
                return cached;
            }
            Body body = new Body(fetch.get(), now);
            if (mayLag > 0) {
                cache.put(request, body);
            }
            return body;
        });
    }
}
