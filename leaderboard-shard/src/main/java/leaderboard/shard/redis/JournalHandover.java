package leaderboard.shard.redis;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import leaderboard.core.journal.JournalEntry;

/**
 * Passes on the journal entries that come with replies. Those of writes that no replica confirmed are held back: a failover
 * may drop them, and their numbers would then be used again. A later confirmed write to the same server builds on them, so
 * they are passed on with it, or they would leave a gap.
 */
final class JournalHandover {
    /** Older ones have been drained from the streams by then. */
    private static final int MAX_HELD = 64;

    private final Deque<Held> unconfirmed = new ArrayDeque<>();
    private volatile Consumer<JournalEntry> listener = _ -> {};

    private record Held(String server, JournalEntry entry) {}

    void listen(Consumer<JournalEntry> newListener) {
        listener = newListener;
    }

    synchronized void confirmed(String server, List<JournalEntry> entries) {
        if (entries.isEmpty()) {
            return;
        }
        unconfirmed.stream()
                .filter(held -> held.server.equals(server))
                .map(Held::entry)
                .forEach(listener);
        unconfirmed.removeIf(held -> held.server.equals(server));
        entries.forEach(listener);
    }

    synchronized void unconfirmed(String server, List<JournalEntry> entries) {
        entries.forEach(entry -> unconfirmed.add(new Held(server, entry)));
        while (unconfirmed.size() > MAX_HELD) {
            unconfirmed.remove();
        }
    }
}
