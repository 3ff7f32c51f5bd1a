package leaderboard.api.file;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.period.Period;
import leaderboard.shard.player.Lookups;
import leaderboard.shard.ranking.EntryStream;
import leaderboard.shard.ranking.Periods;
import leaderboard.shard.ranking.Ranking;
import leaderboard.shard.value.Labels;
import leaderboard.shard.value.PlayerId;
import leaderboard.shard.value.Times;
import org.springframework.stereotype.Component;

/** Streams one period as a file. */
@Component
final class Exporter {
    /** A chunk of entries with all their metadata. */
    private static final long HEAP = 6 << 20;

    /** The profiles of a chunk. */
    private static final long PROFILES_HEAP = 12 << 20;

    /** See {@link EntryStream#sorts}. */
    private static final long SORTING_HEAP = 16 << 20;

    private final Boards boards;
    private final Periods periods;
    private final Lookups lookups;
    private final Clock clock;

    /** @param profiles whether to add them, which only NDJSON can */
    record Options(Format format, Ranking ranking, boolean profiles) {}

    /** Is opened only when nothing is left that could refuse the export. */
    interface Destination {
        OutputStream open(String fileName) throws IOException;
    }

    Exporter(Boards boards, Periods periods, Lookups lookups, Clock clock) {
        this.boards = boards;
        this.periods = periods;
        this.lookups = lookups;
        this.clock = clock;
    }

    /**
     * @param reserveHeap is told how many bytes the export needs in all, before it takes them, and may refuse
     * @throws IOException if the destination fails
     */
    void run(String boardName, String periodName, Options options, Destination destination, LongConsumer reserveHeap)
            throws IOException {
        Board board = boards.current(boardName);
        Period period = board.period(periodName, Times.now(clock));
        Format format = options.format();
        try (EntryStream entries = periods.stream(board, period, options.ranking(), format == Format.NDJSON)) {
            if (format == Format.XLSX) {
                // This spares sorting a live period that is far too large. Its exact size is known only afterwards.
                WorkbookExport.checkFits(entries.summary().total());
            }
            reserveHeap.accept(HEAP + (options.profiles() ? PROFILES_HEAP : 0) + (entries.sorts() ? SORTING_HEAP : 0));
            EntryStream.Chunk first = Objects.requireNonNull(entries.next());
            Export export = switch (format) {
                case CSV -> new CsvExport(board.layout());
                case XLSX ->
                    new WorkbookExport(board.layout(), entries.summary().total());
                case NDJSON -> new NdjsonExport(players -> options.profiles() ? profiles(board, players) : Map.of());
            };
            String fileName = board.name() + "-" + period.name().replace(':', '-') + "." + Labels.of(format);
            Stream<EntryStream.Chunk> chunks = Stream.iterate(first, Objects::nonNull, _ -> entries.next());
            export.write(chunks.iterator(), destination.open(fileName));
        }
    }

    private Map<PlayerId, String> profiles(Board started, List<PlayerId> players) {
        return boards.withSame(started, board -> lookups.profiles(board, players));
    }
}
