package leaderboard.shard.ranking;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import leaderboard.shard.order.Entry;
import leaderboard.shard.order.Layout;
import leaderboard.shard.value.PlayerId;
import org.jspecify.annotations.Nullable;

/**
 * Every entry of a period in rank order, in chunks and in bounded memory: the ranked ones by cursor, then the trimmed
 * ones through a sort on disk. Each chunk is a read of its own, so the stream carries on when the period is archived.
 */
public final class EntryStream implements AutoCloseable {
    private static final int CHUNK = 2000;

    /** Runs one read on the period, as {@link Periods#read} does. */
    interface Source {
        <T> T read(Function<Standings, T> query);
    }

    /** Trimmed entries have no rank. Metadata is JSON. */
    public record Chunk(Summary summary, List<Ranked> entries, Map<PlayerId, String> metadata) {}

    private final Source source;
    private final Layout layout;
    private final Ranking ranking;
    private final boolean withMetadata;
    private String key = Layout.START;
    private boolean rankedDone;
    private @Nullable Summary last;
    private @Nullable DiskSort trimmed;

    EntryStream(Source source, Layout layout, Ranking ranking, boolean withMetadata) {
        this.source = source;
        this.layout = layout;
        this.ranking = ranking;
        this.withMetadata = withMetadata && source.read(Standings::hasMetadata);
    }

    /** Null after the last chunk. A chunk may be empty. */
    public @Nullable Chunk next() {
        if (!rankedDone) {
            Chunk chunk = source.read(this::ranked);
            last = chunk.summary();
            rankedDone = chunk.entries().size() < CHUNK;
            if (!chunk.entries().isEmpty()) {
                key = chunk.entries().getLast().entry().keyAfter();
            }
            return chunk;
        }
        Summary summary = Objects.requireNonNull(last);
        if (summary.ranked() == summary.total()) {
            return null;
        }
        if (trimmed == null && !source.read(this::collectTrimmed)) {
            rankedDone = false;
            return next();
        }
        List<Ranked> entries = Objects.requireNonNull(trimmed).take(CHUNK).stream()
                .map(member -> Ranked.unranked(new Entry(layout, member)))
                .toList();
        return entries.isEmpty() ? null : source.read(standings -> chunk(standings, summary, entries, withMetadata));
    }

    private Chunk ranked(Standings standings) {
        Window window = standings.around(key, 0, CHUNK);
        return chunk(standings, window.summary(), ranking.number(standings, window), withMetadata);
    }

    /** Returns false when everyone has come to be ranked, as in the archive. */
    private boolean collectTrimmed(Standings standings) {
        close();
        Summary now = standings.summary();
        if (now.ranked() == now.total()) {
            return false;
        }
        DiskSort sort = new DiskSort();
        trimmed = sort;
        standings.unranked(key, entry -> sort.add(entry.member()));
        return true;
    }

    private static Chunk chunk(Standings standings, Summary summary, List<Ranked> entries, boolean withMetadata) {
        List<PlayerId> players =
                withMetadata ? entries.stream().map(one -> one.entry().player()).toList() : List.of();
        return new Chunk(summary, entries, standings.metadata(players));
    }

    @Override
    public void close() {
        if (trimmed != null) {
            trimmed.close();
            trimmed = null;
        }
    }
}
