package leaderboard.api.file;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import leaderboard.api.access.Role;
import leaderboard.api.ranking.Include;
import leaderboard.api.ranking.Reads;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.Route;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.period.Period;
import leaderboard.shard.player.Lookups;
import leaderboard.shard.ranking.EntryStream;
import leaderboard.shard.ranking.Periods;
import leaderboard.shard.ranking.Ranking;
import leaderboard.shard.value.Labels;
import leaderboard.shard.value.Problem;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
final class ExportController {
    private static final Logger LOG = LoggerFactory.getLogger(ExportController.class);

    /** A chunk of entries with all their metadata. */
    private static final long HEAP = 6 << 20;

    /** The profiles of a chunk. */
    private static final long PROFILES_HEAP = 12 << 20;

    /** A run of the sort that trimmed entries go through. */
    private static final long SORTING_HEAP = 16 << 20;

    private final Boards boards;
    private final Reads reads;
    private final Periods periods;
    private final Lookups lookups;

    ExportController(Boards boards, Reads reads, Periods periods, Lookups lookups) {
        this.boards = boards;
        this.reads = reads;
        this.periods = periods;
        this.lookups = lookups;
    }

    /** A failure after the first chunk drops the connection before the reply's end, so the client sees it. */
    @GetMapping("/v1/boards/{board}/periods/{period}/export")
    @Route(
            role = Role.READ,
            query = {"ranking", "include"})
    void exportEntries(Exchange http) {
        Format format = Format.accepted(http.header("Accept"));
        Ranking ranking = http.query().label("ranking", Ranking.ORDINAL);
        Include include = Include.of(http.query());
        if (format == Format.CSV && (include.profile() || include.metadata())) {
            throw Problem.invalid("A CSV export has no columns for profiles or metadata; leave include out, or send"
                    + " Accept: application/x-ndjson");
        }
        Board board = reads.onBoard(http, cached -> boards.current(cached.name()));
        Period period = reads.period(http, board);
        long heap = HEAP + (include.profile() ? PROFILES_HEAP : 0);
        http.reserveForFile(heap);
        try (EntryStream entries = periods.stream(board, period, ranking, format == Format.NDJSON)) {
            EntryStream.Chunk chunk = Objects.requireNonNull(entries.next());
            if (chunk.summary().ranked() < chunk.summary().total()) {
                http.reserveForFile(heap + SORTING_HEAP);
            }
            HttpServletResponse response = http.response();
            response.setContentType(format.contentType());
            response.setHeader("Vary", "Accept");
            response.setHeader(
                    "Content-Disposition",
                    "attachment; filename=\"" + board.name() + "-"
                            + period.name().replace(':', '-') + "." + Labels.of(format) + "\"");
            Export export = switch (format) {
                case CSV -> new CsvExport(response.getOutputStream(), board.layout());
                case NDJSON ->
                    new NdjsonExport(
                            response.getOutputStream(),
                            players -> include.profile() ? lookups.profiles(board, players) : Map.of());
            };
            for (; chunk != null; chunk = entries.next()) {
                export.write(chunk);
            }
        } catch (IOException e) {
            LOG.debug("The client left during an export", e);
        }
    }
}
