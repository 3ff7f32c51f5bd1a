package leaderboard.shard.key;

import leaderboard.core.board.Board;

/** The names of the keys that span shards or boards. They share a hash tag. */
public final class CatalogKeys {
    private static final String PREFIX = "lb:{catalog}:";

    /** A hash of definitions by board name, and the fields {@code !format} and {@code !deletions}. */
    public static final String BOARDS = PREFIX + "boards";

    /** A sorted set of board names, for paging. */
    public static final String NAMES = PREFIX + "names";

    /** A sorted set of the names of the boards that the trimming job visits. */
    public static final String TRIMMED = PREFIX + "trimmed";

    /** A sorted set of live periods, by when they are to be sealed. */
    public static final String DUE = PREFIX + "due";

    /** The same for rolling windows, by when their next step is to leave. */
    public static final String SLIDING = PREFIX + "sliding";

    /** A sorted set of the periods that wait to be archived, by when their seal began. */
    public static final String SEALED = PREFIX + "sealed";

    /** A sorted set of the archived periods whose copy Redis still holds, by when it is to go. */
    public static final String HELD = PREFIX + "held";

    /** A sorted set of the boards of each game, as the two names with a space between. It may have some that have left. */
    public static final String GAMES = PREFIX + "games";

    /** A sorted set of the names of the boards whose bans need looking at, by when. */
    public static final String BAN_REVIEWS = PREFIX + "ban_reviews";

    /** A hash of the audit records that wait for MySQL. */
    public static final String AUDIT = PREFIX + "audit";

    private CatalogKeys() {}

    /** A sorted set of the names of a board's periods that are in Redis. */
    public static String periods(Board board) {
        return of(board, "periods");
    }

    /** A hash of a board's recent imports. */
    public static String imports(Board board) {
        return of(board, "imports");
    }

    /** Held by whoever is trimming the board. */
    public static String trimLease(Board board) {
        return of(board, "trim_lease");
    }

    private static String of(Board board, String name) {
        return PREFIX + board.name() + ":" + board.token() + ":" + name;
    }
}
