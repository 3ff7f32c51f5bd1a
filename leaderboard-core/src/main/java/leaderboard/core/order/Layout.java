package leaderboard.core.order;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.PlayerId;

/**
 * How a board's entries are written as byte strings whose order is rank order. A sorted set's own score is a double,
 * too small for a 64-bit score and a tie-break, so it is always 0 and the member carries everything:
 *
 * <pre>
 * tuple  = score | subscores          8 bytes each, big-endian, better sorts first
 * prefix = tuple | tieTime
 * tail   = 0x00 | mask | components   only on a board with components; the mask tells which were ever sent
 * member = prefix | player | tail     in the sorted set
 * value  = prefix | tail              in the hash, under the player, where a history may follow it
 * </pre>
 *
 * Ids hold no control character, so the tail never affects the order. A "bound" is any byte string used as a place in
 * that order; the entries "before" it are those that sort lower. Only {@code scoring.lua} reads a history.
 *
 * @param missingComponent what a component counts until it is sent, in units
 */
public record Layout(
        Order order, int decimals, List<Subscore> subscores, List<String> components, long missingComponent) {
    static final int WORD = Long.BYTES;

    /** The bound before every entry. */
    public static final String START = "";

    /** The bound after every entry of any board: longer than the longest prefix, and no UTF-8 byte is 0xFF. */
    public static final String END = "\377".repeat(7 * WORD + 1);

    public int tupleLength() {
        return WORD * (1 + subscores.size());
    }

    public int prefixLength() {
        return tupleLength() + WORD;
    }

    public int tailLength() {
        return components.isEmpty() ? 0 : 2 + WORD * components.size();
    }

    public int valueLength() {
        return prefixLength() + tailLength();
    }

    /**
     * The stored value of an entry with these numbers.
     *
     * @param parts the subscores or the components, whichever the board has
     * @param sent a bit for each component that has a value
     */
    public String value(long score, List<Long> parts, int sent, long tieTime) {
        ByteBuffer value = ByteBuffer.allocate(valueLength()).putLong(order.flip(score));
        for (int i = 0; i < subscores.size(); i++) {
            value.putLong(subscores.get(i).order().flip(parts.get(i)));
        }
        value.putLong(Order.ASC.flip(tieTime));
        if (!components.isEmpty()) {
            value.put((byte) 0).put((byte) sent);
            for (long part : parts) {
                value.putLong(order.flip(part));
            }
        }
        return Bytes.of(value.array());
    }

    /** The layout as scripts take it: a tuple's length, and the value of an entry that has been sent nothing. */
    public String packed() {
        List<Long> parts = Collections.nCopies(subscores.size() + components.size(), missingComponent);
        return (char) tupleLength() + value(0, parts, 0, 0);
    }

    /** A time as it stands in a value. */
    public static String time(long micros) {
        return Bytes.ofLong(Order.ASC.flip(micros));
    }

    public Entry entry(PlayerId player, String value) {
        int prefix = prefixLength();
        return new Entry(this, value.substring(0, prefix) + player.bytes() + value.substring(prefix, valueLength()));
    }

    /** The bound between the better scores and this one. */
    public String boundBefore(long score) {
        return Bytes.ofLong(order.flip(score));
    }

    /** The bound between this score and the worse ones. */
    public String boundAfter(long score) {
        return boundBefore(score) + END;
    }
}
