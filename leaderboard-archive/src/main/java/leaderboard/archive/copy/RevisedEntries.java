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
import leaderboard.core.group.Memberships;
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
import leaderboard.core.store.WholeEntry;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Unpacker;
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

    RevisedEntries(StandingTable table, Layout layout, long attempt, Summary before) {
        this.table = table;
        this.layout = layout;
        this.attempt = attempt;
        this.before = before;
        this.total = before.total();
    }

    /** Replaces a player's row. Either may be null, where there is none. */
    void replace(@Nullable StandingRow old, @Nullable WholeEntry next, boolean hides) {
        boolean stays =
                old != null && next != null && hides == (old.position() < 0) && isSame(old.toWholeEntry(layout), next);
        if (stays || (old == null && next == null)) {
            return;
        }
        changed = true;
        if (old != null) {
            (old.position() > 0 ? replacedRanked : replacedHidden).set((int) Math.abs(old.position()));
            total -= old.position() > 0 ? 1 : 0;
        }
        if (next != null) {
            (hides ? hidden : ranked).add(pack(next));
            total += hides ? 0 : 1;
        }
    }

    private static boolean isSame(WholeEntry one, WholeEntry other) {
        return one.entry().hasSameNumbers(other.entry())
                && one.entry().tieTime() == other.entry().tieTime()
                && Objects.equals(one.metadata(), other.metadata());
    }

    /** It sorts in rank order. */
    private static String pack(WholeEntry whole) {
        return whole.entry().member()
                + '\0'
                + Bytes.sized(whole.groups().pack(), 2)
                + Bytes.ofText(Objects.requireNonNullElse(whole.metadata(), ""));
    }

    private WholeEntry unpack(String bytes) {
        int end = bytes.indexOf('\0', layout.prefixLength()) + layout.tailLength();
        Unpacker in = new Unpacker(bytes.substring(end + 1));
        Memberships groups = Memberships.unpack(in.sized(2));
        return new WholeEntry(
                new Entry(layout, bytes.substring(0, end)), in.hasMore() ? Bytes.toText(in.rest()) : null, groups);
    }

    boolean isChanged() {
        return changed;
    }

    long total() {
        return total;
    }

    void writeTo(Copy copy, LongConsumer progress) {
        long lowest = Math.min(0, table.nextPosition(attempt, Integer.MIN_VALUE).orElse(0L));
        for (Iterator<WholeEntry> some : List.of(stored(lowest, -1, replacedHidden), added(hidden))) {
            some.forEachRemaining(copy::hide);
        }
        Merge<WholeEntry> all = new Merge<>(
                List.of(stored(1, before.total(), replacedRanked), added(ranked)),
                Comparator.comparing(WholeEntry::entry));
        Summary summary = before.withTotal(total);
        Numbering numbering = new Numbering(summary, Ranking.COMPETITION);
        RankCounter counter = new RankCounter();
        copy.write(
                () -> {
                    List<Ranked> entries = new ArrayList<>();
                    Map<PlayerId, String> metadata = new HashMap<>();
                    Map<PlayerId, Memberships> groups = new HashMap<>();
                    while (entries.size() < ROWS_PER_STEP && all.hasNext()) {
                        WholeEntry whole = all.next();
                        entries.add(numbering.next(counter, whole.entry()));
                        if (whole.metadata() != null) {
                            metadata.put(whole.entry().player(), whole.metadata());
                        }
                        if (!whole.groups().isEmpty()) {
                            groups.put(whole.entry().player(), whole.groups());
                        }
                    }
                    return entries.isEmpty() ? null : new EntryStream.Chunk(summary, entries, metadata, groups);
                },
                progress);
    }

    private Iterator<WholeEntry> stored(long first, long last, BitSet replaced) {
        return LongStream.iterate(first, from -> from <= last, from -> from + ROWS_PER_STEP)
                .boxed()
                .flatMap(from -> table
                        .ranges(
                                attempt,
                                List.of(new StandingTable.Range(from, Math.min(last, from + ROWS_PER_STEP - 1))))
                        .stream())
                .filter(row -> !replaced.get((int) Math.abs(row.position())))
                .map(row -> row.toWholeEntry(layout))
                .iterator();
    }

    private Iterator<WholeEntry> added(DiskSort sort) {
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(sort.sorted(), Spliterator.ORDERED), false)
                .map(bytes -> unpack(bytes))
                .iterator();
    }

    @Override
    public void close() {
        ranked.close();
        hidden.close();
    }
}
