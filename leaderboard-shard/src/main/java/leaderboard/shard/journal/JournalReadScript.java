package leaderboard.shard.journal;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import leaderboard.core.journal.JournalEntry;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Reply;
import leaderboard.shard.redis.Script;

/** Reads a journal stream in steps. */
final class JournalReadScript {
    private static final Script SCRIPT = Script.load("journal_read");

    private JournalReadScript() {}

    /** Hands over the entries that are this old when it begins, oldest first. */
    static void run(Redis redis, String stream, Duration age, Consumer<List<JournalEntry>> sink) {
        String after = "0-0";
        String last = "";
        while (!after.equals(last)) {
            Reply step = redis.run(SCRIPT.call(List.of(stream), after, last, age.toMillis()));
            List<JournalEntry> entries = new ArrayList<>();
            for (int i = 1; i < step.size(); i += 2) {
                entries.add(new JournalEntry(stream, step.bytes(i), step.bytes(i + 1)));
            }
            if (entries.isEmpty()) {
                return;
            }
            sink.accept(entries);
            after = entries.getLast().id();
            last = step.bytes(0);
        }
    }
}
