package leaderboard.core.group;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import leaderboard.core.order.Order;
import leaderboard.core.value.Bytes;

/** The groups of one name that have an entry in a period, best sum first, with ties in the order of the values' bytes. */
public interface GroupTotals {
    /** How many bytes of a {@link #sortKey} come before the value. */
    int SCORE_BYTES = 16;

    long size();

    List<GroupTotal> page(long offset, int limit);

    Optional<GroupTotal> find(String value);

    static Comparator<GroupTotal> order(Order order) {
        Comparator<GroupTotal> lowestFirst = Comparator.comparing(GroupTotal::score);
        return (order == Order.ASC ? lowestFirst : lowestFirst.reversed())
                .thenComparing(total -> Bytes.ofText(total.value()));
    }

    /** A byte string that sorts in the same order, for a sort on disk. */
    static String sortKey(Order order, BigInteger score, String value) {
        BigInteger shifted = BigInteger.ONE.shiftLeft(126).add(order == Order.ASC ? score : score.negate());
        return Bytes.ofLong(shifted.shiftRight(Long.SIZE).longValue())
                + Bytes.ofLong(shifted.longValue())
                + Bytes.ofText(value);
    }
}
