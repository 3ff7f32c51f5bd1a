package leaderboard.core.order;

/** Which way is better: higher ({@code DESC}) or lower ({@code ASC}). */
public enum Order {
    DESC(Long.MAX_VALUE),
    ASC(Long.MIN_VALUE);

    private final long mask;

    Order(long mask) {
        this.mask = mask;
    }

    /** Maps a value to a word whose unsigned order is rank order, and such a word back to its value. */
    long flip(long value) {
        return value ^ mask;
    }
}
