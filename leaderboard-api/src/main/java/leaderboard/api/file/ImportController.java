package leaderboard.api.file;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.Listing;
import leaderboard.api.web.Route;
import leaderboard.api.web.Routes;
import leaderboard.core.score.ImportRun;
import leaderboard.core.value.Times;
import leaderboard.service.file.Format;
import leaderboard.service.file.ImportResult;
import leaderboard.service.file.Importer;
import org.jspecify.annotations.Nullable;

@Routes
final class ImportController {

    private final Importer importer;

    ImportController(Importer importer) {
        this.importer = importer;
    }

    record ImportJson(
            String id, long rows, long closed, long rejected, String state, long processed, String startedAt) {
        ImportJson(ImportRun run, ImportRun.Progress progress) {
            this(
                    run.id(),
                    run.rows(),
                    progress.closed(),
                    progress.rejected(),
                    progress.processed() == run.rows() ? "done" : "running",
                    progress.processed(),
                    Times.format(run.startedAt()));
        }
    }

    record ImportList(List<ImportJson> imports, @Nullable String next) {}

    @Route(
            method = "POST",
            path = "/v1/boards/{board}/imports",
            role = Role.ADMIN,
            query = {
                "operator",
                "cadences",
                "period",
                "dryRun",
                "player",
                "score",
                "at",
                "tieTime",
                "component",
                "subscores.NAME",
                "components.NAME",
                "groups.NAME",
                "columns",
                "sheet",
                "emptyScores",
                "separator",
                "decimal",
                "dates",
                "times",
                "escaped",
                "totals",
                "spaces"
            },
            body = true)
    ImportResult importScores(Exchange http) {
        Format format = MediaTypes.sent(http.contentType());
        try {
            var source = new Importer.Source(
                    http.stream(), http.contentLength(), format, http.charset(), http.header("Idempotency-Key"));
            ImportResult result = importer.run(http.board(), http.query().asMap(), source, http::reserveForFile);
            http.noteChanges(Map.of("import", result.id(), "rows", result.rows()));
            return result;

        } catch (IOException e) {
            throw Exchange.unreadable(e);
        }
    }

    @Route(
            method = "GET",
            path = "/v1/boards/{board}/imports",
            role = Role.ADMIN,
            query = {"limit", "cursor"})
    ImportList listImports(Exchange http) {
        Listing listing = Listing.of("imports", http.query());
        List<Importer.Listed> found = importer.list(http.board(), listing.afterOrEmpty(), listing.wanted());
        return new ImportList(
                listing.items(found, one -> new ImportJson(one.run(), one.progress())),
                listing.next(found, Importer.Listed::place));
    }
}
