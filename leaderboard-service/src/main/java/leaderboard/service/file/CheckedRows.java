package leaderboard.service.file;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.util.function.ObjLongConsumer;
import leaderboard.core.board.Board;
import leaderboard.core.score.CheckedSubmission;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import org.jspecify.annotations.Nullable;

/** The rows of one file, each held to the board's rules as it is read, and kept on disk. */
final class CheckedRows implements AutoCloseable {
    /** Virtual threads are not pre-empted, and a fast upload never blocks: live requests run only if this one yields. */
    private static final int ROWS_PER_TURN = 256;

    private final Board board;
    private final ImportOptions options;
    private final Clock clock;
    private final Spool spool;
    private final PeriodTally periods = new PeriodTally();
    private @Nullable Row first;
    private long skipped;

    CheckedRows(Board board, ImportOptions options, Clock clock) {
        this.board = board;
        this.options = options;
        this.clock = clock;
        spool = new Spool(board.layout());
    }

    /** Reads a whole file, or refuses it at its first bad row and says where that is. Returns the finished reader. */
    RowReader read(Upload upload) throws IOException {
        RowReader reader = switch (options.format()) {
            case CSV -> new CsvRows(board, options);
            case NDJSON -> new NdjsonRows(board, options);
            case XLSX -> new WorkbookRows(board, options);
        };
        try {
            reader.read(upload, this);
            return reader;
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } catch (Problem problem) {
            if (problem.code() == Problem.Code.UNAVAILABLE) {
                throw problem;
            }
            Problem.Code code =
                    problem.code() == Problem.Code.TOO_LARGE ? problem.code() : Problem.Code.INVALID_REQUEST;
            throw code.because(reader.place(problem) + ": " + problem.detail(), problem);
        }
    }

    void add(Row row) {
        check(row);
        spool.add(row);
        takeTurns(spool.rows());
    }

    /** Puts back the file's first row, if the reader had to hold it until the end. */
    void addFirst(Row row) {
        check(row);
        first = row;
    }

    void skip() {
        takeTurns(++skipped);
    }

    private void check(Row row) {
        if (row.at() == null && options.needsTimes()) {
            throw Problem.invalid("at is missing, so the row belongs to no day or month; give every row its time, or"
                    + " send ?period=NAME for one period's results or ?cadences=alltime for lifetime totals");
        }
        long now = Times.now(clock);
        periods.add(CheckedSubmission.checkRow(board, options.submission(row, now), now));
    }

    /** Gives out each row with its number, from 0. It may be called again, but no more rows may be added. */
    void forEach(ObjLongConsumer<Row> action) {
        long number = 0;
        if (first != null) {
            action.accept(first, number++);
        }
        spool.rewind();
        while (number < count()) {
            action.accept(spool.take(), number++);
            takeTurns(number);
        }
    }

    @SuppressWarnings("ThreadPriorityCheck") // See ROWS_PER_TURN.
    private static void takeTurns(long rows) {
        if (rows % ROWS_PER_TURN == 0) {
            Thread.yield();
        }
    }

    long count() {
        return spool.rows() + (first == null ? 0 : 1);
    }

    long skipped() {
        return skipped;
    }

    /** In bytes. */
    int widestRow() {
        return spool.widestRow();
    }

    PeriodTally periods() {
        return periods;
    }

    @Override
    public void close() {
        spool.close();
    }
}
