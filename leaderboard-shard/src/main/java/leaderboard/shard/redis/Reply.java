package leaderboard.shard.redis;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import leaderboard.core.journal.JournalEntry;
import org.jspecify.annotations.Nullable;

/** The result of a call: a list, or a failure that reading the list throws. A plain command's result is its one item. */
public final class Reply {
    private final List<?> values;
    private final @Nullable RuntimeException failure;

    public Reply(List<?> values) {
        this.values = values;
        this.failure = null;
    }

    public Reply(RuntimeException failure) {
        this.values = List.of();
        this.failure = failure;
    }

    /** A script's answer is a list, or else a word that refuses the call. */
    static Reply ofScript(@Nullable Object answer) {
        return answer instanceof List<?> list ? new Reply(list) : new Reply(Failures.ofWord(String.valueOf(answer)));
    }

    /** The reply to one of the calls that were joined in this run. */
    Reply part(int index) {
        return failure == null ? ofScript(values.get(index)) : this;
    }

    /** The entries that a journaled script has added to its reply, or to those of its joined calls. */
    Stream<JournalEntry> journalEntries(boolean joined) {
        if (joined) {
            return IntStream.range(0, values.size()).mapToObj(this::part).flatMap(part -> part.journalEntries(false));
        }
        if (values.isEmpty() || !(values.getLast() instanceof List<?>)) {
            return Stream.empty();
        }
        Reply entry = list(values.size() - 1);
        return Stream.of(new JournalEntry(entry.bytes(0), entry.bytes(1), entry.bytes(2)));
    }

    public @Nullable RuntimeException failure() {
        return failure;
    }

    public int size() {
        return values().size();
    }

    public long number(int index) {
        Object value = values().get(index);
        return value instanceof Long number ? number : Long.parseLong(bytes(index));
    }

    public String bytes(int index) {
        return Objects.requireNonNull(bytesOrNull(index));
    }

    /** Null where the script returned {@code false}. */
    public @Nullable String bytesOrNull(int index) {
        return (String) values().get(index);
    }

    public Reply list(int index) {
        return new Reply((List<?>) Objects.requireNonNull(values().get(index)));
    }

    public List<String> all() {
        return IntStream.range(0, size()).mapToObj(this::bytes).toList();
    }

    /** The strings at an index that holds one, or a list of them. */
    public List<String> oneOrAll(int index) {
        return values().get(index) instanceof String one
                ? List.of(one)
                : list(index).all();
    }

    private List<?> values() {
        if (failure != null) {
            throw failure;
        }
        return values;
    }
}
