package leaderboard.core.order;

import java.math.BigInteger;

/** Which way is better: higher ({@code DESC}) or lower ({@code ASC}). */
public enum Order {
    DESC(Long.MAX_VALUE),
    ASC(Long.MIN_VALUE);

    private final long mask;

    Order(long mask) {
        this.mask = mask;
    }

    /** The sum of {@code count} values, from the sum of their words. */
    public BigInteger sum(BigInteger words, long count) {
        BigInteger ofZeros = new BigInteger(Long.toUnsignedString(mask)).multiply(BigInteger.valueOf(count));
        return this == ASC ? words.subtract(ofZeros) : ofZeros.subtract(words);
    }

    /** Maps a value to a word whose unsigned order is rank order, and such a word back to its value. */
    long flip(long value) {
        return value ^ mask;
    }
}
