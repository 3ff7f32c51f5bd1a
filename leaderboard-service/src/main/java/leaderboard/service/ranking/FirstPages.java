package leaderboard.service.ranking;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.util.HexFormat;
import java.util.function.Supplier;
import leaderboard.core.concurrent.SharedFetches;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.shard.LiveBoard;
import org.springframework.stereotype.Component;

/** First pages, which everyone asks for: fetched and serialised once for all who wait, and kept for {@code topCacheFor}. */
@Component
final class FirstPages {
    private static final long CACHED_BYTES =
            Math.min(64L << 20, Runtime.getRuntime().maxMemory() / 16);

    private final Clock clock;
    private final SharedFetches<PageRequest, Void, PageBody> fetches = new SharedFetches<>();
    private final Cache<PageRequest, Cached> cache = Caffeine.newBuilder()
            .maximumWeight(CACHED_BYTES)
            .weigher((PageRequest request, Cached cached) -> 1000 + cached.body.bytes().length)
            .build();

    FirstPages(Clock clock) {
        this.clock = clock;
    }

    private record Cached(PageBody body, long fetchedAt, long erasures) {}

    PageBody get(LiveBoard live, PageRequest request, Supplier<byte[]> fetch) {
        long mayLag = Times.micros(request.board().definition().topCacheFor());
        return fetches.get(request, () -> {
            if (mayLag == 0) {
                return withDigest(fetch.get());
            }
            long now = Times.now(clock);
            // Scores may lag, but a patch, a deletion or an erasure may not, and this call shows all three.
            long erasures;
            try {
                erasures = live.records().erasures();
            } catch (Problem problem) {
                problem.expect(Problem.Code.DATA_LOST);
                // An archived period can still be read, but not from the cache.
                return withDigest(fetch.get());
            }
            Cached cached = cache.getIfPresent(request);
            if (cached == null || now - cached.fetchedAt >= mayLag || cached.erasures != erasures) {
                cached = new Cached(withDigest(fetch.get()), now, erasures);
                cache.put(request, cached);
            }
            return cached.body;
        });
    }

    private static PageBody withDigest(byte[] bytes) {
        return new PageBody(bytes, HexFormat.of().formatHex(Bytes.sha256().digest(bytes), 0, 12));
    }
}
