package leaderboard.api.file;

import java.io.IOException;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.Listing;
import leaderboard.api.web.Route;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.submit.ImportRun;
import leaderboard.shard.submit.ImportWriter;
import leaderboard.shard.submit.Imports;
import leaderboard.shard.submit.Submission;
import leaderboard.shard.value.Problem;
import leaderboard.shard.value.Times;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.core.JsonGenerator;

@RestController
final class ImportController {
    /** The buffers, and the longest row once it is parsed. */
    private static final long CHECKING_HEAP = 3 << 20;

    /** Those that an {@link ImportWriter} may have waiting and under way. */
    private static final long ROWS_HELD = 12_000;

    private static final int HEAP_PER_ROW = 400;

    private final Boards boards;
    private final Imports imports;
    private final Clock clock;

    ImportController(Boards boards, Imports imports, Clock clock) {
        this.boards = boards;
        this.imports = imports;
        this.clock = clock;
    }

    @PostMapping("/v1/boards/{board}/imports")
    @Route(
            role = Role.ADMIN,
            query = {
                "operator",
                "cadences",
                "player",
                "score",
                "at",
                "tieTime",
                "component",
                "decimal",
                "dates",
                "escaped"
            },
            body = true)
    void importScores(Exchange http) throws IOException {
        Board board = boards.current(http.board());
        ImportOptions options = ImportOptions.parse(http.query(), board);
        Format format = Format.sent(http.contentType());
        String key = Submission.checkId(http.header("Idempotency-Key"));
        Upload.checkSize(http.contentLength());
        http.reserveForFile(CHECKING_HEAP);
        try (Spool spool = new Spool(board.layout())) {
            String fingerprint = receive(http, new FileCheck(board, format, options, clock), spool);
            spool.rewind();
            http.reserveForFile(Math.min(spool.rows(), ROWS_HELD) * (HEAP_PER_ROW + 2L * spool.widestRow()));
            ImportRun run = imports.begin(
                    board, Objects.requireNonNullElse(key, fingerprint), fingerprint, spool.rows(), false);
            boolean duplicate = run.rows() > 0 && imports.progress(board, run).processed() == run.rows();
            Problem.begun(() -> {
                if (!duplicate) {
                    apply(board, run, options, spool);
                }
                ImportRun.Progress progress = imports.progress(board, run);
                http.reply(json -> {
                    counts(json, run, progress);
                    json.writeBooleanProperty("duplicate", duplicate);
                });
            });
        }
    }

    /** Returns the fingerprint of the file and its options. */
    private static String receive(Exchange http, FileCheck check, Spool spool) {
        try (Upload upload = new Upload(http.stream(), check.options().canonical())) {
            check.read(upload, spool::add);
            return upload.fingerprint();
        } catch (IOException e) {
            throw Exchange.unreadable(e);
        }
    }

    private void apply(Board board, ImportRun run, ImportOptions options, Spool spool) {
        try (ImportWriter writer = imports.writer(board, run)) {
            for (long row = 0; row < run.rows(); row++) {
                writer.add(options.submission(spool.take(), run.firstArrival() + row));
            }
            writer.finish();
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
            counts(json, run, progress);
            json.writeStringProperty("state", progress.processed() == run.rows() ? "done" : "running");
            json.writeNumberProperty("processed", progress.processed());
            json.writeStringProperty("startedAt", Times.format(run.startedAt()));
        }));
    }

    /** Sorts the newest first. */
    private static String position(ImportRun run) {
        return (Long.MAX_VALUE - run.startedAt()) + run.token();
    }

    private static void counts(JsonGenerator json, ImportRun run, ImportRun.Progress progress) {
        json.writeStringProperty("id", run.id());
        json.writeNumberProperty("rows", run.rows());
        json.writeNumberProperty("closed", progress.closed());
        json.writeNumberProperty("rejected", progress.rejected());
    }
}
