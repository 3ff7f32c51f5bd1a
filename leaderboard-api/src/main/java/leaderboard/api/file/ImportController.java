package leaderboard.api.file;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.Listing;
import leaderboard.api.web.Route;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.submit.ImportRun;
import leaderboard.shard.submit.Imports;
import leaderboard.shard.value.Json;
import leaderboard.shard.value.Times;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.ObjectWriter;

@RestController
final class ImportController {
    private static final ObjectWriter RESULTS = Json.MAPPER.writer().with(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN);

    private final Importer importer;
    private final Boards boards;
    private final Imports imports;

    ImportController(Importer importer, Boards boards, Imports imports) {
        this.importer = importer;
        this.boards = boards;
        this.imports = imports;
    }

    @PostMapping("/v1/boards/{board}/imports")
    @Route(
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
    void importScores(Exchange http) {
        Format format = MediaTypes.sent(http.contentType());
        try {
            var source = new Importer.Source(
                    http.stream(), http.contentLength(), format, http.charset(), http.header("Idempotency-Key"));
            ImportResult result = importer.run(http.board(), http.query().asMap(), source, http::reserveForFile);
            http.reply(200, RESULTS.writeValueAsBytes(result));
        } catch (IOException e) {
            throw Exchange.unreadable(e);
        }
    }

    @GetMapping("/v1/boards/{board}/imports")
    @Route(
            role = Role.ADMIN,
            query = {"limit", "cursor"})
    void listImports(Exchange http) {
        Listing listing = Listing.of("imports", http.query());
        Board board = boards.current(http.board());
        List<ImportRun> runs = imports.list(board).stream()
                .filter(run -> position(run).compareTo(listing.afterOrEmpty()) > 0)
                .sorted(Comparator.comparing(ImportController::position))
                .limit(listing.wanted())
                .toList();
        http.reply(json -> listing.writeObjects(json, runs, ImportController::position, run -> {
            ImportRun.Progress progress = imports.progress(board, run);
            json.writeStringProperty("id", run.id());
            json.writeNumberProperty("rows", run.rows());
            json.writeNumberProperty("closed", progress.closed());
            json.writeNumberProperty("rejected", progress.rejected());
            json.writeStringProperty("state", progress.processed() == run.rows() ? "done" : "running");
            json.writeNumberProperty("processed", progress.processed());
            json.writeStringProperty("startedAt", Times.format(run.startedAt()));
        }));
    }

    /** Sorts the newest first. */
    private static String position(ImportRun run) {
        return (Long.MAX_VALUE - run.startedAt()) + run.token();
    }
}
