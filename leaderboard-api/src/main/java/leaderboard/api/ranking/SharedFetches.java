package leaderboard.api.ranking;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import leaderboard.shard.redis.Patience;
import org.jspecify.annotations.Nullable;

/**
 * Lets equal requests share one fetch without ever getting a stale answer: a request joins only a fetch that has not
 * started yet, which is the one that waits for the fetch under way.
 */
final class SharedFetches<K, V> {
    private final Map<K, Turn<V>> turns = new HashMap<>();

    private static final class Turn<V> {
        final CompletableFuture<V> result = new CompletableFuture<>();
        final CompletableFuture<Boolean> mayStart = new CompletableFuture<>();

        @Nullable
        Turn<V> next;
    }

    V get(K key, Supplier<V> fetch) {
        Turn<V> mine = new Turn<>();
        Turn<V> joined = enter(key, mine);
        if (joined == mine) {
            mine.mayStart.join();
            try {
                V value = fetch.get();
                handOver(key, mine);
                mine.result.complete(value);
            } catch (RuntimeException | Error e) {
                handOver(key, mine);
                mine.result.completeExceptionally(e);
            }
        }
        return Patience.await(joined.result);
    }

    private synchronized Turn<V> enter(K key, Turn<V> mine) {
        Turn<V> running = turns.putIfAbsent(key, mine);
        if (running == null) {
            mine.mayStart.complete(true);
            return mine;
        }
        if (running.next == null) {
            running.next = mine;
        }
        return running.next;
    }

    private synchronized void handOver(K key, Turn<V> finished) {
        Turn<V> next = finished.next;
        if (next == null) {
            turns.remove(key);
        } else {
            turns.put(key, next);
            next.mayStart.complete(true);
        }
    }
}
