package leaderboard.api.web;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** One page of a list that is paged with {@code limit} and {@code cursor}. The list's name is also its JSON field. */
public record Listing(String name, int limit, @Nullable String after) {

    public static Listing of(String name, Query query) {
        String cursor = query.text("cursor");
        return new Listing(
                name,
                query.limit(),
                cursor == null ? null : Cursors.decode(name, cursor, 1).getFirst());
    }

    /** The key of the last item of the page before; empty on the first page. */
    public String afterOrEmpty() {
        return after == null ? "" : after;
    }

    /** How many items to fetch: one more than the page holds shows whether there is a next one. */
    public int wanted() {
        return limit + 1;
    }

    /** Writes the list and its cursor; {@code key} gives the byte string that places an item in the list. */
    public <T> void write(JsonGenerator json, List<T> fetched, Function<T, String> key, Consumer<T> value) {
        json.writeArrayPropertyStart(name);
        fetched.stream().limit(limit).forEach(value);
        json.writeEndArray();
        if (fetched.size() > limit) {
            json.writeStringProperty("next", Cursors.encode(name, key.apply(fetched.get(limit - 1))));
        }
    }

    /** As {@link #write}, for items that are objects of the given fields. */
    public <T> void writeObjects(JsonGenerator json, List<T> fetched, Function<T, String> key, Consumer<T> fields) {
        write(json, fetched, key, item -> {
            json.writeStartObject();
            fields.accept(item);
            json.writeEndObject();
        });
    }
}
