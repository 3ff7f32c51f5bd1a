package leaderboard.core.ranking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import leaderboard.core.board.Definition;
import leaderboard.core.group.Memberships;
import leaderboard.core.order.Entry;
import leaderboard.core.order.Layout;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import org.jspecify.annotations.Nullable;

/**
 * Every entry of a period exactly once and in rank order, in chunks and in bounded memory.
 *
 * <p>A final period is walked down its ranking, and its trimmed entries then come from a {@link SortedScan}. A period
 * that can still change comes from such a scan entirely. Each read is one of its own, so the stream carries on when the
 * period is archived.
 */
public final class EntryStream implements AutoCloseable {
    private static final int CHUNK = 2000;

    /** Runs one read on the period, wherever it is stored by then. The query may run more than once. */
    public interface Source {
        <T> T read(Function<Standings, T> query);
    }

    /** Trimmed entries have no rank. Metadata is JSON. */
    public record Chunk(
            Summary summary, List<Ranked> entries, Map<PlayerId, String> metadata, Map<PlayerId, Memberships> groups) {
        public Memberships groupsOf(Entry entry) {
            return groups.isEmpty() ? Memberships.NONE : groups.getOrDefault(entry.player(), Memberships.NONE);
        }
    }

    private final Source source;
    private final Layout layout;
    private final Ranking ranking;
    private final boolean withMetadata;
    private final RankCounter counter = new RankCounter();
    private Summary summary;
    private boolean ranksEveryone;
    private boolean withGroups;
    private boolean walking;
    private Runnable rest = () -> {};
    private String bound = Layout.START;
    private @Nullable SortedScan scan;

    public EntryStream(Source source, Layout layout, Ranking ranking, boolean withMetadata) {
        this.source = source;
        this.layout = layout;
        this.ranking = ranking;
        summary = source.read(Standings::summary);
        walking = summary.state().isFinal();
        this.withMetadata = withMetadata && (!walking || source.read(Standings::hasMetadata));
    }

    /** Gives trimmed entries their ranks too, as the archive does. */
    public EntryStream rankingEveryone() {
        ranksEveryone = true;
        return this;
    }

    /** Gives entries their groups, if the board has any. */
    public EntryStream withGroups(Definition definition) {
        withGroups = definition.hasGroupings();
        return this;
    }

    /** Runs this after each entry of a scan, which can take long before the stream's next chunk. */
    public EntryStream resting(Runnable between) {
        rest = between;
        return this;
    }

    /** The period as it was when the stream began. */
    public Summary summary() {
        return summary;
    }

    /** Whether the stream sorts on disk, which takes about 16 MiB of heap. */
    public boolean sorts() {
        return !summary.state().isFinal() || summary.ranked() < summary.total();
    }

    /** Null after the last chunk. The first is never null, and any may be empty. */
    public @Nullable Chunk next() {
        if (walking) {
            return walk();
        }
        if (scan == null && !sorts()) {
            return null;
        }
        boolean first = scan == null;
        List<SortedScan.Row> rows = (scan == null ? startScan() : scan).take(CHUNK);
        Map<PlayerId, String> metadata = new HashMap<>();
        for (SortedScan.Row row : rows) {
            if (row.metadata() != null) {
                metadata.put(row.entry().player(), row.metadata());
            }
        }
        return rows.isEmpty() && !first
                ? null
                : chunk(rows.stream().map(SortedScan.Row::entry).toList(), metadata);
    }

    private Chunk walk() {
        record Step(List<Entry> entries, Map<PlayerId, String> metadata) {}
        Step step = source.read(standings -> {
            Window window = standings.around(bound, 0, CHUNK);
            if (window.summary().revision() > Math.max(1, summary.revision())) {
                throw Problem.Code.UNAVAILABLE.because("The period was amended while it was being read; try again");
            }
            List<Entry> entries = window.rows();
            return new Step(
                    entries,
                    standings.metadata(
                            withMetadata ? entries.stream().map(Entry::player).toList() : List.of()));
        });
        walking = step.entries.size() == CHUNK;
        bound = step.entries.isEmpty() ? bound : step.entries.getLast().boundAfter();
        return chunk(step.entries, step.metadata);
    }

    private SortedScan startScan() {
        SortedScan loaded = source.read(standings -> {
            close();
            scan = new SortedScan(layout);
            scan.load(standings, bound, withMetadata, rest);
            return scan;
        });
        // Players may have come and gone during the scan, and rewards by percentage go by those that it found.
        summary = summary.withTotal(counter.ordinal() + loaded.size());
        return loaded;
    }

    private Chunk chunk(List<Entry> entries, Map<PlayerId, String> metadata) {
        Numbering numbering = new Numbering(summary, ranking);
        boolean trimmed = !ranksEveryone && summary.ranked() < summary.total();
        List<Ranked> ranked = new ArrayList<>(entries.size());
        for (Entry entry : entries) {
            Ranked next = numbering.next(counter, entry);
            ranked.add(trimmed && counter.ordinal() > summary.ranked() ? Ranked.unranked(entry) : next);
        }
        return new Chunk(
                summary,
                ranked,
                metadata,
                withGroups
                        ? source.read(standings -> standings.groups(
                                entries.stream().map(Entry::player).toList()))
                        : Map.of());
    }

    @Override
    public void close() {
        if (scan != null) {
            scan.close();
        }
    }
}
