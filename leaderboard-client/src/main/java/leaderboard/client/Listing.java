package leaderboard.client;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** A list that is fetched a page at a time while it is read. Each iteration fetches it anew. */
public final class Listing<T> implements Iterable<T> {
    /** The most items that the service gives in one page. */
    static final int PAGE = 1000;

    /** Fetches the page at a cursor, or the first one for null. */
    interface Source<T> {
        Part<T> fetch(@Nullable String cursor);
    }

    record Part<T>(List<T> items, @Nullable String next) {}

    private final Source<T> source;

    Listing(Source<T> source) {
        this.source = source;
    }

    public Stream<T> stream() {
        return StreamSupport.stream(spliterator(), false);
    }

    @Override
    public Iterator<T> iterator() {
        return new Iterator<>() {
            private Iterator<T> items = Collections.emptyIterator();
            private @Nullable String cursor;
            private boolean more = true;

            @Override
            public boolean hasNext() {
                while (!items.hasNext() && more) {
                    Part<T> part = source.fetch(cursor);
                    items = part.items().iterator();
                    cursor = part.next();
                    more = cursor != null;
                }
                return items.hasNext();
            }

            @Override
            public T next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return items.next();
            }
        };
    }
}
