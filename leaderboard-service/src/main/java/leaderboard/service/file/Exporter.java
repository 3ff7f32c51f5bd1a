package leaderboard.service.file;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.ranking.EntryStream;
import leaderboard.core.ranking.Ranking;
import leaderboard.core.value.Labels;
import leaderboard.core.value.Times;
import leaderboard.service.board.BoardHandle;
import leaderboard.service.board.Boards;
import leaderboard.service.ranking.PeriodReader;
import leaderboard.service.ranking.ProfileReader;
import leaderboard.service.ranking.ReadRequest;
import leaderboard.service.ranking.ViewerReads;
import leaderboard.shard.LiveBoard;
import org.springframework.stereotype.Component;

/** Streams one period as a file. */
@Component
public final class Exporter {
    /** A chunk of entries with all their metadata. */
    private static final long HEAP = 6 << 20;

    /** The profiles of a chunk. */
    private static final long PROFILES_HEAP = 12 << 20;

    /** See {@link EntryStream#sorts}. */
    private static final long SORTING_HEAP = 16 << 20;

    private final Boards boards;
    private final ViewerReads reads;
    private final PeriodReader periods;
    private final ProfileReader profiles;
    private final Clock clock;

    /** What the file is to hold. Only NDJSON can have profiles. */
    public record Options(Format format, Ranking ranking, boolean profiles) {}

    /** Is opened only when nothing is left that could refuse the export. */
    public interface Destination {
        OutputStream open(String fileName) throws IOException;
    }

    Exporter(Boards boards, ViewerReads reads, PeriodReader periods, ProfileReader profiles, Clock clock) {
        this.profiles = profiles;
        this.boards = boards;
        this.periods = periods;
        this.reads = reads;
        this.clock = clock;
    }

    /**
     * Writes the period to the destination.
     *
     * @param reserveHeap is told how many bytes the export needs in all, before it takes them, and may refuse
     * @throws IOException if the destination fails
     */
    public void run(ReadRequest request, Options options, Destination destination, LongConsumer reserveHeap)
            throws IOException {
        // The read is only counted here, against its viewer's rate limit.
        reads.call(request.board(), request.viewer(), LiveBoard::board);
        Board board = boards.current(request.board());
        BoardHandle handle = boards.handle(board);
        Period period = board.period(request.period(), Times.now(clock));
        Format format = options.format();
        try (EntryStream entries = periods.stream(
                        handle, period, request.group(), options.ranking(), format == Format.NDJSON)
                .withGroups(board.definition())) {
            List<String> groups = board.definition().groups().names();
            if (format == Format.XLSX) {
                // This spares sorting a live period that is far too large. Its exact size is known only afterwards.
                WorkbookExport.checkFits(entries.summary().total());
            }
            reserveHeap.accept(HEAP + (options.profiles() ? PROFILES_HEAP : 0) + (entries.sorts() ? SORTING_HEAP : 0));
            EntryStream.Chunk first = Objects.requireNonNull(entries.next());
            Export export = switch (format) {
                case CSV -> new CsvExport(board.layout(), groups);
                case XLSX ->
                    new WorkbookExport(board.layout(), groups, entries.summary().total());
                case NDJSON ->
                    new NdjsonExport(players ->
                            options.profiles() ? handle.call(live -> profiles.read(live, players)) : Map.of());
            };
            String fileName = board.name() + "-" + period.name().replace(':', '-') + "." + Labels.of(format);
            Stream<EntryStream.Chunk> chunks = Stream.iterate(first, Objects::nonNull, _ -> entries.next());
            export.write(chunks.iterator(), destination.open(fileName));
        }
    }
}
