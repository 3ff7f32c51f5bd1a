package leaderboard.api.file;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import leaderboard.api.access.Role;
import leaderboard.api.ranking.ReadParameters;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.Route;
import leaderboard.api.web.Routes;
import leaderboard.core.ranking.Ranking;
import leaderboard.core.value.Problem;
import leaderboard.service.file.Exporter;
import leaderboard.service.file.Format;
import leaderboard.service.ranking.Include;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

@Routes
final class ExportController {
    private static final Logger LOG = LoggerFactory.getLogger(ExportController.class);

    private final Exporter exporter;

    ExportController(Exporter exporter) {

        this.exporter = exporter;
    }

    /** A failure after the first chunk drops the connection before the reply's end, so the client sees it. */
    @Route(
            method = "GET",
            path = "/v1/boards/{board}/periods/{period}/export",
            role = Role.READ,
            query = {"ranking", "include", "group"})
    void exportEntries(Exchange http) {
        Format format = MediaTypes.accepted(http.header("Accept"));
        Ranking ranking = ReadParameters.ranking(http);
        Include include = ReadParameters.include(http);
        if (include.movement()) {
            throw Problem.invalid("An export has no movement; read pages for that");
        }
        if (format != Format.NDJSON && (include.profile() || include.metadata())) {
            throw Problem.invalid("CSV and workbooks have no columns for profiles or metadata; leave include out, or"
                    + " send Accept: application/x-ndjson");
        }

        try {
            exporter.run(
                    ReadParameters.request(http),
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
