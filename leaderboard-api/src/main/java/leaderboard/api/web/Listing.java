package leaderboard.api.web;

import java.util.List;
import java.util.function.Function;
import leaderboard.core.value.Cursors;
import org.jspecify.annotations.Nullable;

/** One page of a list that is paged with {@code limit} and {@code cursor}.  A cursor works only for the list of its name. */
public record Listing(String name, int limit, @Nullable String after) {

    public static Listing of(String name, Query query) {
        String cursor = query.text("cursor");
        return new Listing(
                name,
                query.limit(),
                cursor == null ? null : Cursors.decode(name, cursor, 1).getFirst());
    }

    /** The same with a shorter page, for items that are large. */
    public Listing atMost(int items) {
        return new Listing(name, Math.min(limit, items), after);
    }

    /** The place of the last item of the page before; empty on the first page. */
    public String afterOrEmpty() {
        return after == null ? "" : after;
    }

    /** How many items to fetch: one more than the page holds shows whether there is a next one. */
    public int wanted() {
        return limit + 1;
    }

    /** The page's items, out of the {@link #wanted} that were fetched. */
    public <T, R> List<R> items(List<T> fetched, Function<T, R> shown) {
        return fetched.stream().limit(limit).map(shown).toList();
    }

    /** The cursor for the next page, if there is one; {@code place} gives the byte string that places an item in the list. */
    public <T> @Nullable String next(List<T> fetched, Function<T, String> place) {
        return fetched.size() > limit ? Cursors.encode(name, place.apply(fetched.get(limit - 1))) : null;
    }
}
