package leaderboard.service.ranking;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The first pages that streams follow. All who watch the same one share its fetches and its bytes. */
@Component
public final class WatchedPages {
    private static final Duration LONGEST_SHARED = Duration.ofMillis(250);

    private final Pages pages;

    /** The watchers hold on to each value, which goes with the last of them. */
    private final LoadingCache<Key, Watch> watches =
            Caffeine.newBuilder().weakValues().build(Watch::new);

    WatchedPages(Pages pages) {
        this.pages = pages;
    }

    private record Key(ReadRequest read, PageOptions options) {}

    private record Fetched(PageBody body, long began) {}

    /** Only the first fetch counts against a viewer's rate limit, so the watch has no viewer. */
    public Watch of(ReadRequest read, PageOptions options) {
        return watches.get(new Key(new ReadRequest(read.board(), read.period(), null, read.group()), options));
    }

    public final class Watch {
        private final Key key;
        private final AtomicReference<@Nullable Fetched> latest = new AtomicReference<>();

        private Watch(Key key) {
            this.key = key;
        }

        /** The page as it was a moment ago at most, and no earlier than {@code since}, which is a {@link System#nanoTime}. */
        public PageBody get(long since, Function<Pages.Page, byte[]> serialise) {
            long now = System.nanoTime();
            Fetched known = latest.get();
            if (known != null && known.began - since >= 0 && now - known.began < LONGEST_SHARED.toNanos()) {
                return known.body;
            }
            Fetched fetched = new Fetched(pages.read(key.read, key.options, _ -> {}, serialise), now);
            latest.updateAndGet(other -> other == null || other.began - now < 0 ? fetched : other);
            return fetched.body;
        }
    }
}
