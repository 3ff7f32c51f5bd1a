package leaderboard.api.file;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.util.function.Consumer;
import leaderboard.shard.board.Board;
import leaderboard.shard.submit.Imports;
import leaderboard.shard.value.Problem;
import leaderboard.shard.value.Times;

/** Reads a whole file and holds each row to the board's rules. */
record FileCheck(Board board, Format format, ImportOptions options, Clock clock) {
    /** Virtual threads are not pre-empted, and a fast upload never blocks: live requests run only if this one yields. */
    private static final int ROWS_PER_TURN = 256;

    /** Hands on the good rows, up to the first bad one, whose refusal says where it is. */
    @SuppressWarnings("ThreadPriorityCheck") // See ROWS_PER_TURN.
    void read(Upload upload, Consumer<Row> checked) throws IOException {
        RowReader rows = switch (format) {
            case CSV -> CsvRows.open(upload.text(), board, options);
            case NDJSON -> new NdjsonRows(upload.text(), board, options);
        };
        long count = 0;
        try {
            for (Row row = rows.next(); row != null; row = rows.next()) {
                check(row);
                checked.accept(row);
                if (++count % ROWS_PER_TURN == 0) {
                    Thread.yield();
                }
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } catch (Problem problem) {
            if (problem.code() == Problem.Code.UNAVAILABLE) {
                throw problem;
            }
            Problem.Code code =
                    problem.code() == Problem.Code.TOO_LARGE ? problem.code() : Problem.Code.INVALID_REQUEST;
            throw code.because(rows.place(problem) + ": " + problem.detail());
        }
    }

    private void check(Row row) {
        if (row.at() == null && options.needsTimes()) {
            throw Problem.invalid("at is missing, so the row belongs to no day or month; give every row its time, or"
                    + " send ?cadences=alltime for lifetime totals");
        }
        long now = Times.now(clock);
        Imports.check(board, options.submission(row, now), now);
    }
}
