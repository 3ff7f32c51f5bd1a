package leaderboard.core.concurrent;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets requests with equal keys share one fetch without ever getting a stale answer: a request joins only a fetch that
 * has not started yet, which is the one that waits for the fetch under way.
 *
 * @param <I> what a request can add to the fetch, such as the ids that it wants
 */
public final class SharedFetches<K, I, V> {
    private final Map<K, Turn<I, V>> turns = new HashMap<>();

    /** One fetch. It may start when the one before it has ended, and until then more requests can join it. */
    private static final class Turn<I, V> {
        final List<I> items = new ArrayList<>();
        final CompletableFuture<V> result = new CompletableFuture<>();
        final CompletableFuture<Boolean> mayStart = new CompletableFuture<>();

        @Nullable
        Turn<I, V> next;
    }

    public V get(K key, Supplier<V> fetch) {
        return get(key, List.of(), _ -> fetch.get());
    }

    /** Only one of the requests that share a turn runs its {@code fetch}, on the items of them all. Each gets the result. */
    public V get(K key, Collection<? extends I> items, Function<List<I>, V> fetch) {
        Turn<I, V> mine = new Turn<>();
        Turn<I, V> joined = enter(key, items, mine);
        if (joined == mine) {
            mine.mayStart.join();
            try {
                V value = fetch.apply(mine.items);
                handOver(key, mine);
                mine.result.complete(value);
            } catch (RuntimeException | Error e) {
                handOver(key, mine);
                mine.result.completeExceptionally(e);
            }
        }
        return Futures.await(joined.result);
    }

    private synchronized Turn<I, V> enter(K key, Collection<? extends I> items, Turn<I, V> mine) {
        Turn<I, V> running = turns.putIfAbsent(key, mine);
        Turn<I, V> joined = mine;
        if (running == null) {
            mine.mayStart.complete(true);
        } else if (running.next == null) {
            running.next = mine;
        } else {
            joined = running.next;
        }
        joined.items.addAll(items);
        return joined;
    }

    private synchronized void handOver(K key, Turn<I, V> finished) {
        Turn<I, V> next = finished.next;
        if (next == null) {
            turns.remove(key);
        } else {
            turns.put(key, next);
            next.mayStart.complete(true);
        }
    }
}
