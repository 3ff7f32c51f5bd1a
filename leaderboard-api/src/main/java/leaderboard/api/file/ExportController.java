package leaderboard.api.file;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import leaderboard.api.access.Role;
import leaderboard.api.ranking.Include;
import leaderboard.api.ranking.Reads;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.Route;
import leaderboard.shard.board.Board;
import leaderboard.shard.ranking.Ranking;
import leaderboard.shard.value.Problem;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
final class ExportController {
    private static final Logger LOG = LoggerFactory.getLogger(ExportController.class);

    private final Reads reads;
    private final Exporter exporter;

    ExportController(Reads reads, Exporter exporter) {
        this.reads = reads;
        this.exporter = exporter;
    }

    /** A failure after the first chunk drops the connection before the reply's end, so the client sees it. */
    @GetMapping("/v1/boards/{board}/periods/{period}/export")
    @Route(
            role = Role.READ,
            query = {"ranking", "include"})
    void exportEntries(Exchange http) {
        Format format = MediaTypes.accepted(http.header("Accept"));
        Ranking ranking = http.query().label("ranking", Ranking.ORDINAL);
        Include include = Include.of(http.query());
        if (format != Format.NDJSON && (include.profile() || include.metadata())) {
            throw Problem.invalid("CSV and workbooks have no columns for profiles or metadata; leave include out, or"
                    + " send Accept: application/x-ndjson");
        }
        // This counts the read against its viewer's limit.
        String board = reads.onBoard(http, Board::name);
        try {
            exporter.run(
                    board,
                    http.period(),
                    new Exporter.Options(format, ranking, include.profile()),
                    fileName -> attachment(http.response(), format, fileName),
                    http::reserveForFile);
        } catch (IOException e) {
            LOG.debug("The client left during an export", e);
        }
    }

    private static OutputStream attachment(HttpServletResponse response, Format format, String fileName)
            throws IOException {
        response.setContentType(MediaTypes.contentType(format));
        response.setHeader("Vary", "Accept");
        response.setHeader("Content-Disposition", "attachment; filename=\"" + fileName + "\"");
        return response.getOutputStream();
    }
}
