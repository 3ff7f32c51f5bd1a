package leaderboard.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import leaderboard.client.LeaderboardException.Unavailable;
import leaderboard.client.reply.Change;
import leaderboard.client.reply.Receipt;
import org.jspecify.annotations.Nullable;

/** The submissions of one request, which is repeated with those that are still open until each has an outcome. */
final class Batch {
    // Both are far below the service's limits. Larger requests are no faster, and hold more of its heap.
    static final int MAX_ITEMS = 1000;
    static final int MAX_BYTES = 1 << 20;

    private static final byte[] START = "{\"submissions\":[".getBytes(UTF_8);

    private final List<Item> items = new ArrayList<>();
    private int bytes;

    /** A submission, its JSON, and its outcome once it has one. */
    static final class Item {
        private final Submission submission;
        private final byte[] json;
        private @Nullable Outcome outcome;

        Item(Submission submission) {
            this.submission = submission;
            this.json = submission.batchItem();
        }
    }

    record Reply(List<Result> results) {}

    record Result(
            String player,
            boolean duplicate,
            boolean partial,
            List<Change> periods,
            @Nullable Problem error) {}

    static List<Batch> split(List<Submission> submissions) {
        List<Batch> batches = new ArrayList<>();
        for (Submission submission : submissions) {
            var item = new Item(submission);
            while (batches.isEmpty() || !batches.get(batches.size() - 1).add(item)) {
                batches.add(new Batch());
            }
        }
        return batches;
    }

    /** Returns false if the batch is full. An empty one takes any item, so that one that is too large fails alone. */
    boolean add(Item item) {
        if (!items.isEmpty() && (items.size() == MAX_ITEMS || bytes + item.json.length > MAX_BYTES)) {
            return false;
        }
        items.add(item);
        bytes += item.json.length;
        return true;
    }

    /**
     * Returns an outcome for each item, in order. The retries end before this returns, so no later batch overtakes them.
     *
     * @param stopped the boards with a submission that may have to be sent again, and why. Their items fail unsent, so that they stay
     *     behind it. This batch adds its own such boards.
     */
    List<Outcome> send(Transport transport, boolean withRanks, Map<String, LeaderboardException> stopped) {
        for (Item item : items) {
            LeaderboardException earlier = stopped.get(item.submission.board());
            if (earlier != null) {
                item.outcome = new Outcome(item.submission, earlier);
            }
        }
        List<Outcome> outcomes = open().isEmpty() ? outcomes() : sendOpen(transport, withRanks);
        for (Outcome outcome : outcomes) {
            outcome.failure()
                    .filter(LeaderboardException::isUndecided)
                    .ifPresent(
                            failure -> stopped.putIfAbsent(outcome.submission().board(), failure));
        }
        return outcomes;
    }

    private List<Outcome> sendOpen(Transport transport, boolean withRanks) {
        RetryBackoff backoff = transport.newBackoff();
        try {
            while (true) {
                try {
                    attempt(transport, backoff, withRanks);
                    return outcomes();
                } catch (Unavailable failure) {
                    backoff.pauseOrThrow(failure);
                }
            }
        } catch (LeaderboardException failure) {
            return fail(failure);
        } catch (RuntimeException | LinkageError | OutOfMemoryError unexpected) {
            // A batcher's callers would wait for ever if its thread died.
            return fail(LeaderboardException.unreadable(unexpected));
        }
    }

    /** Gives this failure to the items that have no outcome yet, and returns the outcomes of all. */
    private List<Outcome> fail(LeaderboardException failure) {
        open().forEach(item -> item.outcome = new Outcome(item.submission, failure));
        return outcomes();
    }

    /**
     * Sends the open items in their order, and throws {@link Unavailable} if some remain open. When the service is
     * unavailable for an item, it does not apply that player's later items either, so they stay in order.
     */
    private void attempt(Transport transport, RetryBackoff backoff, boolean withRanks) {
        List<Item> sent = open();
        Call call = new Call("POST", "/scores")
                .query("rank", withRanks ? true : null)
                .body(body(sent));
        List<Result> results =
                Transport.parse(transport.attempt(call, backoff), Reply.class).results();
        if (results.size() != sent.size()) {
            throw new IllegalStateException(results.size() + " results for " + sent.size() + " submissions");
        }
        Unavailable again = null;
        for (int i = 0; i < sent.size(); i++) {
            Item item = sent.get(i);
            Result result = results.get(i);
            LeaderboardException failure = result.error == null
                    ? null
                    : result.error.toException(Duration.ofSeconds(result.error.retryAfter()));
            if (failure == null) {
                item.outcome = new Outcome(
                        item.submission, new Receipt(result.player, result.duplicate, result.partial, result.periods));
            } else if (failure instanceof Unavailable unavailable) {
                again = unavailable;
            } else {
                item.outcome = new Outcome(item.submission, failure);
            }
        }
        if (again != null) {
            throw again;
        }
    }

    private byte[] body(List<Item> sent) {
        var body = ByteBuffer.allocate(START.length
                + sent.stream().mapToInt(item -> item.json.length + 1).sum()
                + 1);
        body.put(START);
        sent.forEach(item -> body.put(item.json).put((byte) ','));
        return body.put(body.position() - 1, (byte) ']').put((byte) '}').array();
    }

    private List<Item> open() {
        return items.stream().filter(item -> item.outcome == null).toList();
    }

    private List<Outcome> outcomes() {
        return items.stream().map(item -> requireNonNull(item.outcome)).toList();
    }
}
