package leaderboard.shard.redis;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a call came to: the list that the script returned, or a failure that reading the list throws. */
public final class Reply {
    private final List<?> values;
    private final @Nullable RuntimeException failure;

    Reply(List<?> values) {
        this.values = values;
        this.failure = null;
    }

    Reply(RuntimeException failure) {
        this.values = List.of();
        this.failure = failure;
    }

    @Nullable
    RuntimeException failure() {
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

    /** The reply to one of the calls that were joined into this one. */
    Reply section(Script script, int index) {
        if (failure != null) {
            return this;
        }
        return values.get(index) instanceof List<?> list
                ? new Reply(list)
                : new Reply(Failures.ofWord(script, bytes(index)));
    }

    public List<String> all() {
        return IntStream.range(0, size()).mapToObj(this::bytes).toList();
    }

    private List<?> values() {
        if (failure != null) {
            throw failure;
        }
        return values;
    }
}
