package leaderboard.service.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.LongConsumer;
import leaderboard.core.board.Board;
import leaderboard.core.board.Operator;
import leaderboard.core.period.Period;
import leaderboard.core.score.ArrivalClock;
import leaderboard.core.score.ImportRun;
import leaderboard.core.score.Submission;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.service.board.BoardHandle;
import leaderboard.service.board.Boards;
import leaderboard.service.board.StoreFailures;
import leaderboard.service.journal.JournalBuffer;
import leaderboard.service.ranking.PeriodReader;
import leaderboard.shard.LiveBoard;
import leaderboard.shard.write.ImportRuns;
import leaderboard.shard.write.ImportWriter;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Imports a file: checks all of it, finds out whether it has been sent before, and applies the rows still missing. */
@Component
public final class Importer {
    /** The buffers, the longest row once it is parsed, and the padded names or the bans that are remembered. */
    private static final long CHECKING_HEAP = 5 << 20;

    /** A workbook's list of parts, its formats, and the longest cell while it is parsed. */
    private static final long WORKBOOK_HEAP = 11 << 20;

    /** The most rows that an {@link ImportWriter} holds in memory. */
    private static final long ROWS_HELD = 12_000;

    private static final int HEAP_PER_ROW = 400;

    private final Boards boards;
    private final PeriodReader periods;
    private final ArrivalClock arrivals;
    private final JournalBuffer journal;
    private final Clock clock;

    /**
     * A file as it arrives.
     *
     * @param length as sent, or -1 when that is not known
     * @param key the sender's own name for this import
     */
    public record Source(
            InputStream body,
            long length,
            Format format,
            Charset charset,
            @Nullable String key) {}

    /** A remembered import, and how far it has come. */
    public record Listed(ImportRun run, ImportRun.Progress progress) {
        /** Its place in the list, which runs newest first. */
        public String place() {
            return Importer.place(run);
        }
    }

    private record Outcome(
            ImportRun.Progress progress, Map<String, ImportRun.PeriodCounts> periods, boolean duplicate) {}

    Importer(Boards boards, PeriodReader periods, ArrivalClock arrivals, JournalBuffer journal, Clock clock) {
        this.journal = journal;
        this.boards = boards;
        this.periods = periods;
        this.arrivals = arrivals;
        this.clock = clock;
    }

    /**
     * Imports a file into a board.
     *
     * @param reserveHeap is told how many bytes the import needs in all, before it takes them, and may refuse
     * @throws IOException if the body cannot be read, in which case nothing was applied
     */
    public ImportResult run(String boardName, Map<String, String> parameters, Source source, LongConsumer reserveHeap)
            throws IOException {
        Board board = boards.current(boardName);
        BoardHandle handle = boards.handle(board);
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
            ImportRun earlier = handle.call(live -> earlierRun(live.imports(), names, repeatable, key != null));
            if (earlier == null) {
                checkOpen(handle, options.period());
            }
            Identity.Name name =
                    earlier == null ? names.getFirst() : new Identity.Name(earlier.id(), earlier.fingerprint(), true);
            Outcome outcome;
            if (options.dryRun()) {
                outcome = handle.call(live -> forecast(live, options, rows, earlier));
            } else {
                reserveHeap.accept(Math.min(rows.count(), ROWS_HELD) * (HEAP_PER_ROW + 2L * rows.widestRow()));
                journal.requireRoom();
                ImportRun run = handle.call(live -> begin(live.imports(), name, rows.count(), repeatable));
                outcome = apply(handle, options, rows, run);
            }
            return new ImportResult(
                    name.id(),
                    rows.count(),
                    outcome.progress().closed(),
                    outcome.progress().rejected(),
                    rows.skipped(),
                    outcome.duplicate(),
                    reader.ignoredColumns(),
                    earlier != null && earlier.countsPeriods() == null
                            ? List.of()
                            : rows.periods().results(outcome.periods()),
                    rows.periods().overflowed(),
                    options.dryRun() ? Forecast.sample(rows) : null);
        }
    }

    /** Up to {@code limit} of the board's remembered imports, after the given place in the list. */
    public List<Listed> list(String board, String after, int limit) {
        return boards.call(board, live -> {
            live.records().requireCurrent();
            return live.imports().list().stream()
                    .filter(run -> place(run).compareTo(after) > 0)
                    .sorted(Comparator.comparing(Importer::place))
                    .limit(limit)
                    .map(run -> new Listed(run, live.imports().progress(run)))
                    .toList();
        });
    }

    private static String place(ImportRun run) {
        return (Long.MAX_VALUE - run.startedAt()) + run.token();
    }

    /** Goes on with the run that the name has, or starts one. A finished run is replaced if the file is {@code repeatable}. */
    private ImportRun begin(ImportRuns runs, Identity.Name name, long rows, boolean repeatable) {
        long now = Times.now(clock);
        return runs.begin(name.id(), known -> {
            if (known.isEmpty() || (repeatable && isFinished(runs, known.get()))) {
                // The rows' default times end now. Starting now would date the last ones in the future.
                return new ImportRun(
                        name.id(),
                        name.fingerprint(),
                        UUID.randomUUID().toString(),
                        rows,
                        arrivals.next() - rows + 1,
                        now,
                        now,
                        true);
            }
            if (!known.get().fingerprint().equals(name.fingerprint())) {
                throw Problem.Code.ID_REUSED.because(
                        "Another import has just begun under this id, with another file or other parameters");
            }
            return known.get().touched(now);
        });
    }

    /** The run that this file resumes or duplicates; null if it starts a new one. */
    private static @Nullable ImportRun earlierRun(
            ImportRuns runs, List<Identity.Name> names, boolean repeatable, boolean keyed) {
        for (Identity.Name name : names) {
            ImportRun run = runs.find(name.id()).orElse(null);
            if (run == null || (repeatable && isFinished(runs, run))) {
                continue;
            }
            if (names.stream().anyMatch(one -> one.fingerprint().equals(run.fingerprint()))) {
                return run;
            }
            if (name.exclusive()) {
                throw Problem.Code.ID_REUSED.because(
                        keyed
                                ? "The Idempotency-Key was used for another file or other parameters; give this import its own"
                                : "This file has been imported with another choice of " + Dialect.NAMES
                                        + ", or when its period's name meant another period, and would now count twice. To finish that import, send it as before, with its period's full name. To add it again, send an Idempotency-Key");
            }
        }
        return null;
    }

    private static boolean isFinished(ImportRuns runs, ImportRun run) {
        return runs.progress(run).processed() == run.rows();
    }

    private void checkOpen(BoardHandle board, @Nullable Period period) {
        if (period != null && !board.call(live -> Forecast.takesScores(periods, live, period, Times.now(clock)))) {
            throw Problem.Code.PERIOD_CLOSED.because(period.name() + " takes no more scores. Lengthen the board's"
                    + " lateWindow to reopen it; that works unless it was closed by hand or sealed with entries");
        }
    }

    private Outcome forecast(LiveBoard live, ImportOptions options, CheckedRows rows, @Nullable ImportRun earlier) {
        if (earlier != null && earlier.rows() > 0 && isFinished(live.imports(), earlier)) {
            return outcome(live.imports(), earlier, true);
        }
        Forecast forecast = new Forecast(live, options, rows, periods, Times.now(clock));
        return new Outcome(forecast.progress(), forecast.periods(), false);
    }

    /** From here on rows may have been applied, so no failure may say that nothing was. */
    private Outcome apply(BoardHandle board, ImportOptions options, CheckedRows rows, ImportRun run) {
        try {
            boolean duplicate = run.rows() > 0 && board.call(live -> isFinished(live.imports(), run));
            if (!duplicate) {
                try (ImportWriter writer = new ImportWriter(board.started(), step -> {
                    journal.awaitRoom();
                    board.run(live -> live.imports().apply(run, step));
                })) {
                    rows.forEach((row, number) -> writer.add(options.submission(row, run.firstArrival() + number)));
                    writer.finish();
                }
            }
            return board.call(live -> outcome(live.imports(), run, duplicate));
        } catch (RuntimeException failure) {
            throw StoreFailures.asOutcomeUnknown(failure);
        }
    }

    private static Outcome outcome(ImportRuns runs, ImportRun run, boolean duplicate) {
        return new Outcome(runs.progress(run), runs.periods(run), duplicate);
    }
}
