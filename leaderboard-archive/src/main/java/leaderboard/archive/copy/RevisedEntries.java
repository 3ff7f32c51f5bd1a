package leaderboard.archive.copy;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import java.util.stream.StreamSupport;
import leaderboard.archive.sql.StandingRow;
import leaderboard.archive.sql.StandingTable;
import leaderboard.core.order.Entry;
import leaderboard.core.order.Layout;
import leaderboard.core.ranking.DiskSort;
import leaderboard.core.ranking.EntryStream;
import leaderboard.core.ranking.Merge;
import leaderboard.core.ranking.Numbering;
import leaderboard.core.ranking.RankCounter;
import leaderboard.core.ranking.Ranked;
import leaderboard.core.ranking.Ranking;
import leaderboard.core.ranking.Summary;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.PlayerId;
import org.jspecify.annotations.Nullable;

/** An archived period's entries with some taken out and others put in, in rank order and in bounded memory. */
final class RevisedEntries implements AutoCloseable {
    private static final int ROWS_PER_STEP = 1000;

    private final StandingTable table;
    private final Layout layout;
    private final long attempt;
    private final Summary before;

    /** The old rows that do not stay as they are, by their distance from position 0. */
    private final BitSet replacedRanked = new BitSet();

    private final BitSet replacedHidden = new BitSet();
    private final DiskSort ranked = new DiskSort();
    private final DiskSort hidden = new DiskSort();
    private long total;
    private boolean changed;

    /** An entry and its metadata, which is empty for none. */
    record Kept(Entry entry, String metadata) {
        static Kept of(StandingRow row, Layout layout) {
            return new Kept(row.toEntry(layout), Objects.requireNonNullElse(row.metadata(), ""));
        }

        private String pack() {
            return entry.member() + '\0' + Bytes.ofText(metadata);
        }

        private static Kept unpack(String bytes, Layout layout) {
            int end = bytes.indexOf('\0', layout.prefixLength()) + layout.tailLength();
            return new Kept(new Entry(layout, bytes.substring(0, end)), Bytes.toText(bytes.substring(end + 1)));
        }
    }

    RevisedEntries(StandingTable table, Layout layout, long attempt, Summary before) {
        this.table = table;
        this.layout = layout;
        this.attempt = attempt;
        this.before = before;
        this.total = before.total();
    }

    /** Replaces a player's row. Either may be null, where there is none. */
    void replace(@Nullable StandingRow old, @Nullable Kept next, boolean hides) {
        boolean stays =
                old != null && next != null && hides == (old.position() < 0) && isSame(Kept.of(old, layout), next);
        if (stays || (old == null && next == null)) {
            return;
        }
        changed = true;
        if (old != null) {
            (old.position() > 0 ? replacedRanked : replacedHidden).set((int) Math.abs(old.position()));
            total -= old.position() > 0 ? 1 : 0;
        }
        if (next != null) {
            (hides ? hidden : ranked).add(next.pack());
            total += hides ? 0 : 1;
        }
    }

    private static boolean isSame(Kept one, Kept other) {
        return one.entry.hasSameNumbers(other.entry)
                && one.entry.tieTime() == other.entry.tieTime()
                && one.metadata.equals(other.metadata);
    }

    boolean isChanged() {
        return changed;
    }

    long total() {
        return total;
    }

    void writeTo(Copy copy, LongConsumer progress) {
        long lowest = Math.min(0, table.nextPosition(attempt, Integer.MIN_VALUE).orElse(0L));
        for (Iterator<Kept> some : List.of(stored(lowest, -1, replacedHidden), added(hidden))) {
            some.forEachRemaining(kept -> copy.hide(kept.entry, kept.metadata.isEmpty() ? null : kept.metadata));
        }
        Merge<Kept> all = new Merge<>(
                List.of(stored(1, before.total(), replacedRanked), added(ranked)), Comparator.comparing(Kept::entry));
        Summary summary = before.withTotal(total);
        Numbering numbering = new Numbering(summary, Ranking.COMPETITION);
        RankCounter counter = new RankCounter();
        copy.write(
                () -> {
                    List<Ranked> entries = new ArrayList<>();
                    Map<PlayerId, String> metadata = new HashMap<>();
                    while (entries.size() < ROWS_PER_STEP && all.hasNext()) {
                        Kept kept = all.next();
                        entries.add(numbering.next(counter, kept.entry));
                        if (!kept.metadata.isEmpty()) {
                            metadata.put(kept.entry.player(), kept.metadata);
                        }
                    }
                    return entries.isEmpty() ? null : new EntryStream.Chunk(summary, entries, metadata);
                },
                progress);
    }

    private Iterator<Kept> stored(long first, long last, BitSet replaced) {
        return LongStream.iterate(first, from -> from <= last, from -> from + ROWS_PER_STEP)
                .boxed()
                .flatMap(from -> table
                        .ranges(
                                attempt,
                                List.of(new StandingTable.Range(from, Math.min(last, from + ROWS_PER_STEP - 1))))
                        .stream())
                .filter(row -> !replaced.get((int) Math.abs(row.position())))
                .map(row -> Kept.of(row, layout))
                .iterator();
    }

    private Iterator<Kept> added(DiskSort sort) {
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(sort.sorted(), Spliterator.ORDERED), false)
                .map(bytes -> Kept.unpack(bytes, layout))
                .iterator();
    }

    @Override
    public void close() {
        ranked.close();
        hidden.close();
    }
}
