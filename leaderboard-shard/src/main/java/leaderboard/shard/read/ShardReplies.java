package leaderboard.shard.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToLongFunction;
import leaderboard.core.order.Entry;
import leaderboard.core.order.Layout;
import leaderboard.core.ranking.Merge;
import leaderboard.core.value.Times;
import leaderboard.core.value.Unpacker;
import org.jspecify.annotations.Nullable;

/** What all the shards answered to one probe, and the merge of their rows. */
final class ShardReplies {

    private final ShardState[] states;
    private final long[] counts;
    private final List<List<Entry>> rows;
    private boolean hasRows;
    private int askedBefore;
    private String seal = "";
    private long oldestStep = Times.FOREVER;
    private @Nullable Entry anchor;
    private String cutoff = Layout.END;

    ShardReplies(Layout layout, int shards, List<ScriptReply> parts) {
        this.states = new ShardState[shards];
        this.counts = new long[shards];
        this.rows = new ArrayList<>(Collections.nCopies(shards, List.of()));
        for (ScriptReply part : parts) {
            seal = part.seal().isEmpty() ? seal : part.seal();
            if (!part.oldestStep().isEmpty()) {
                oldestStep = Math.min(oldestStep, Long.parseLong(part.oldestStep()) * Times.SECOND);
            }
            int first = part.firstShard();
            int size = part.states().size();
            for (int i = 0; i < size; i++) {
                states[first + i] = part.states().get(i);
                cutoff = states[first + i].cutoff().compareTo(cutoff) < 0 ? states[first + i].cutoff() : cutoff;
            }
            if (part.isFound()) {
                Unpacker in = new Unpacker(part.answer().getFirst());
                String member = in.sized(2);
                anchor = member.isEmpty() ? anchor : new Entry(layout, member);
                askedBefore = (int) in.number(4);

                for (int i = 0; i < size; i++) {
                    counts[first + i] = in.number(4);
                }
                hasRows = part.answer().size() > 1;
                for (int i = 0; i < size && hasRows; i++) {
                    rows.set(first + i, split(layout, part.answer().get(1 + i)));
                }
            }
        }
    }

    /** Splits members that a script joined with 0x00. The numbers may hold that byte, but their length is fixed. */
    static List<Entry> split(Layout layout, String joined) {
        List<Entry> entries = new ArrayList<>(joined.length() / (layout.valueLength() + Long.BYTES));
        for (int start = 0; start < joined.length(); ) {
            int idEnd = joined.indexOf('\0', start + layout.prefixLength());
            int end = idEnd < 0 ? joined.length() : idEnd + layout.tailLength();
            entries.add(new Entry(layout, joined.substring(start, end)));
            start = end + 1;
        }
        return entries;
    }

    /** The entry of the probe's player or index, if it was there. */
    @Nullable
    Entry anchor() {
        return anchor;
    }

    boolean hasRows() {
        return hasRows;
    }

    /** The strictest of the shards' cut-offs: only entries before it have a known rank. */
    String cutoff() {
        return cutoff;
    }

    /** False only while a trim is moving the cut-off from shard to shard. */
    boolean cutoffsAgree() {
        for (ShardState state : states) {
            if (!state.cutoff().equals(cutoff)) {
                return false;
            }
        }
        return true;
    }

    String seal() {
        return seal;
    }

    /** When the oldest step that a rolling window still holds starts. */
    long oldestStep() {
        return oldestStep;
    }

    long sum(ToLongFunction<ShardState> measure) {
        long sum = 0;
        for (ShardState state : states) {
            sum += measure.applyAsLong(state);
        }
        return sum;
    }

    long[] sizes() {
        return Arrays.stream(states).mapToLong(ShardState::ranked).toArray();
    }

    /** Each shard's members before the anchor. */
    long[] counts() {
        return counts.clone();
    }

    long position() {
        long position = 0;
        for (long count : counts) {
            position += count;
        }
        return position;
    }

    /**
     * The entries nearest the anchor on both sides, in rank order. Null when a shard's share of them ran out, since
     * its next row might have been one of them.
     */
    @Nullable
    Rows merge(int before, int after) {
        List<Entry> earlier = before == 0 ? List.of() : side(false, before);
        List<Entry> later = after == 0 ? List.of() : side(true, after);
        if (earlier == null || later == null) {
            return null;
        }
        List<Entry> all = new ArrayList<>(earlier.reversed());
        all.addAll(later);
        return new Rows(earlier.size(), all);
    }

    record Rows(int before, List<Entry> all) {}

    private @Nullable List<Entry> side(boolean forward, int wanted) {
        Comparator<Entry> order = forward ? Comparator.naturalOrder() : Comparator.reverseOrder();
        List<Iterator<Entry>> runs = new ArrayList<>(rows.size());
        // The merge is right only up to the first row after which some shard has more that it did not send.
        Entry horizon = null;
        for (int i = 0; i < rows.size(); i++) {
            int split = (int) Math.min(counts[i], askedBefore);
            List<Entry> all = rows.get(i);
            List<Entry> run = forward
                    ? all.subList(split, all.size())
                    : all.subList(0, split).reversed();
            boolean hasMore = run.size() < (forward ? states[i].setSize() - counts[i] : counts[i]);
            if (hasMore && (horizon == null || order.compare(run.getLast(), horizon) < 0)) {
                horizon = run.getLast();
            }
            runs.add(run.iterator());
        }
        List<Entry> merged = new ArrayList<>(wanted);
        for (Merge<Entry> merge = new Merge<>(runs, order); merged.size() < wanted && merge.hasNext(); ) {
            Entry next = merge.next();
            if (!next.isBefore(cutoff)) {
                break;
            }
            merged.add(next);
            if (next.equals(horizon) && merged.size() < wanted) {
                return null;
            }
        }
        return merged;
    }
}
