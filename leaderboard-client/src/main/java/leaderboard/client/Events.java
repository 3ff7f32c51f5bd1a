package leaderboard.client;

import java.util.List;
import java.util.Objects;
import leaderboard.client.reply.Event;
import org.jspecify.annotations.Nullable;

/** The feed of events. By default it has each {@code period.archived} of every board that the key may read. */
public final class Events {
    private final Transport transport;
    private final @Nullable String types;
    private final @Nullable String board;

    record Reply(List<Event> events, String next) {}

    Events(Transport transport, @Nullable String types, @Nullable String board) {
        this.transport = transport;
        this.types = types;
        this.board = board;
    }

    /** Such as {@code period.amended}, or {@code *} for all. */
    public Events ofTypes(String... types) {
        return new Events(transport, String.join(",", types), board);
    }

    public Events ofBoard(String board) {
        return new Events(transport, types, board);
    }

    /** The events after the one with this id, or from the beginning for null. They end with the newest that there is. */
    public Listing<Event> after(@Nullable String id) {
        return new Listing<>(cursor -> {
            String after = cursor == null ? id : cursor;
            Reply reply = transport.read(
                    Call.get("/events")
                            .query("after", after)
                            .query("types", types)
                            .query("board", board)
                            .query("limit", Listing.PAGE),
                    Reply.class);
            // A position that stands still marks the end.
            return new Listing.Part<>(reply.events(), Objects.equals(reply.next(), after) ? null : reply.next());
        });
    }
}
