package leaderboard.core.concurrent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class SharedFetchesTest {
    private final SharedFetches<String, Integer, List<Integer>> fetches = new SharedFetches<>();
    private final CompletableFuture<Boolean> release = new CompletableFuture<>();

    @Test
    void thoseWhoArriveDuringAFetchShareTheNextAndNotThatOne() {
        CompletableFuture<List<Integer>> first = blocked(0, this::slowly);
        List<CompletableFuture<List<Integer>>> later = new ArrayList<>();
        for (int item = 1; item <= 3; item++) {
            later.add(blocked(item, List::copyOf));
        }

        assertThat(fetches.get("another key", List.of(9), List::copyOf)).containsExactly(9);
        release.complete(true);

        assertThat(first.join()).containsExactly(0);
        later.forEach(result -> assertThat(result.join()).containsExactly(1, 2, 3));
    }

    @Test
    void aFailureDoesNotReachTheNextFetch() {
        CompletableFuture<List<Integer>> first = blocked(0, items -> {
            throw new IllegalStateException("Failed for " + slowly(items));
        });
        CompletableFuture<List<Integer>> second = blocked(1, List::copyOf);
        release.complete(true);

        assertThatThrownBy(first::join).hasRootCauseMessage("Failed for [0]");
        assertThat(second.join()).containsExactly(1);
    }

    private List<Integer> slowly(List<Integer> items) {
        release.join();
        return List.copyOf(items);
    }

    /** Returns once the request is waiting. */
    private CompletableFuture<List<Integer>> blocked(int item, Function<List<Integer>, List<Integer>> fetch) {
        List<Thread> threads = new ArrayList<>();
        CompletableFuture<List<Integer>> result = CompletableFuture.supplyAsync(
                () -> fetches.get("key", List.of(item), fetch),
                task -> threads.add(Thread.ofPlatform().daemon().start(task)));
        while (threads.getFirst().getState() != Thread.State.WAITING && !result.isDone()) {
            Thread.onSpinWait();
        }
        return result;
    }
}
