package leaderboard.api.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import leaderboard.archive.sql.Sql;
import leaderboard.shard.board.Board;
import leaderboard.shard.board.Operator;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.period.Period;
import leaderboard.shard.player.Moderation;
import leaderboard.shard.ranking.Periods;
import leaderboard.shard.redis.Refusal;
import leaderboard.shard.submit.ImportRun;
import leaderboard.shard.submit.ImportWriter;
import leaderboard.shard.submit.Imports;
import leaderboard.shard.submit.Submission;
import leaderboard.shard.value.Problem;
import leaderboard.shard.value.Times;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionException;

/** Imports a file: checks all of it, finds out whether it has been sent before, and applies the rows still missing. */
@Component
final class Importer {
    /** The buffers, the longest row once it is parsed, and the padded names or the bans that are remembered. */
    private static final long CHECKING_HEAP = 5 << 20;

    /** A workbook's list of parts, its formats, and the longest cell while it is parsed. */
    private static final long WORKBOOK_HEAP = 11 << 20;

    /** Those that an {@link ImportWriter} may have waiting and under way. */
    private static final long ROWS_HELD = 12_000;

    private static final int HEAP_PER_ROW = 400;

    private final Boards boards;
    private final Imports imports;
    private final Periods periods;
    private final Moderation moderation;
    private final Clock clock;

    /**
     * @param length as sent, or -1 when that is not known
     * @param key the sender's own name for this import
     */
    record Source(
            InputStream body,
            long length,
            Format format,
            Charset charset,
            @Nullable String key) {}

    private record Outcome(
            ImportRun.Progress progress, Map<String, ImportRun.PeriodCounts> periods, boolean duplicate) {}

    Importer(Boards boards, Imports imports, Periods periods, Moderation moderation, Clock clock) {
        this.boards = boards;
        this.imports = imports;
        this.periods = periods;
        this.moderation = moderation;
        this.clock = clock;
    }

    /**
     * @param reserveHeap is told how many bytes the import needs in all, before it takes them, and may refuse
     * @throws IOException if the body cannot be read, in which case nothing was applied
     */
    ImportResult run(String boardName, Map<String, String> parameters, Source source, LongConsumer reserveHeap)
            throws IOException {
        Board board = boards.current(boardName);
        ImportOptions options = ImportOptions.parse(
                new Parameters(parameters), source.format(), source.charset(), board, Times.now(clock));
        String key = Submission.checkId(source.key());
        Upload.checkSize(source.length());
        reserveHeap.accept(CHECKING_HEAP + (source.format() == Format.XLSX ? WORKBOOK_HEAP : 0));
        Identity identity = new Identity(board, options);
        try (CheckedRows rows = new CheckedRows(board, options, clock)) {
            RowReader reader;
            try (Upload upload = new Upload(
                    identity.digesting(source.body()), options.dialect().charset())) {
                reader = rows.read(upload);
            }
            List<Identity.Name> names = identity.names(reader.selection(), key);
            boolean repeatable = key == null && options.operator() != Operator.INCREMENT;
            ImportRun earlier = boards.withSame(board, current -> earlierRun(current, names, repeatable, key != null));
            if (earlier == null) {
                checkOpen(board, options.period());
            }
            Identity.Name name =
                    earlier == null ? names.getFirst() : new Identity.Name(earlier.id(), earlier.fingerprint());
            Outcome outcome;
            if (options.dryRun()) {
                outcome = boards.withSame(board, current -> forecast(current, options, rows, earlier));
            } else {
                reserveHeap.accept(Math.min(rows.count(), ROWS_HELD) * (HEAP_PER_ROW + 2L * rows.widestRow()));
                ImportRun run = imports.begin(board, name.id(), name.fingerprint(), rows.count(), repeatable);
                outcome = apply(board, options, rows, run);
            }
            return new ImportResult(
                    name.id(),
                    rows.count(),
                    outcome.progress().closed(),
                    outcome.progress().rejected(),
                    rows.skipped(),
                    outcome.duplicate(),
                    reader.ignoredColumns(),
                    rows.periods().results(outcome.periods()),
                    rows.periods().overflowed(),
                    options.dryRun() ? Forecast.sample(rows) : null);
        }
    }

    /** The run that this file resumes or duplicates; null if it starts a new one. */
    private @Nullable ImportRun earlierRun(Board board, List<Identity.Name> names, boolean repeatable, boolean keyed) {
        for (Identity.Name name : names) {
            ImportRun run = imports.find(board, name.id()).orElse(null);
            if (run == null || (repeatable && isFinished(board, run))) {
                continue;
            }
            if (names.stream().noneMatch(one -> one.fingerprint().equals(run.fingerprint()))) {
                throw Problem.Code.ID_REUSED.because(
                        keyed
                                ? "The Idempotency-Key was used for another file or other parameters; give this import its own"
                                : "This file has been imported with another choice of " + Dialect.NAMES + ", and would"
                                        + " now count twice. Send it as before to finish that import, or with an"
                                        + " Idempotency-Key to add it again");
            }
            return run;
        }
        return null;
    }

    private boolean isFinished(Board board, ImportRun run) {
        return imports.progress(board, run).processed() == run.rows();
    }

    private void checkOpen(Board started, @Nullable Period period) {
        if (period != null
                && !boards.withSame(started, board -> Forecast.takesScores(periods, board, period, Times.now(clock)))) {
            throw Problem.Code.PERIOD_CLOSED.because(period.name() + " takes no more scores. Lengthen the board's"
                    + " lateWindow to reopen it; that works unless it was closed by hand or sealed with entries");
        }
    }

    private Outcome forecast(Board board, ImportOptions options, CheckedRows rows, @Nullable ImportRun earlier) {
        if (earlier != null && earlier.rows() > 0 && isFinished(board, earlier)) {
            return outcome(board, earlier, true);
        }
        Forecast forecast = new Forecast(board, options, rows, periods, moderation, Times.now(clock));
        return new Outcome(forecast.progress(), forecast.periods(), false);
    }

    /** From here on rows may have been applied, so no failure may say that nothing was. */
    private Outcome apply(Board board, ImportOptions options, CheckedRows rows, ImportRun run) {
        try {
            boolean duplicate = run.rows() > 0 && isFinished(board, run);
            if (!duplicate) {
                try (ImportWriter writer = imports.writer(board, run)) {
                    rows.forEach((row, number) -> writer.add(options.submission(row, run.firstArrival() + number)));
                    writer.finish();
                }
            }
            return boards.withSame(board, current -> outcome(current, run, duplicate));
        } catch (Problem problem) {
            throw problem.midway();
        } catch (Refusal refusal) {
            throw refusal.toProblem().midway();
        } catch (DataAccessException | TransactionException failure) {
            throw Sql.unavailable(failure).midway();
        }
    }

    private Outcome outcome(Board board, ImportRun run, boolean duplicate) {
        return new Outcome(imports.progress(board, run), imports.periods(board, run), duplicate);
    }
}
