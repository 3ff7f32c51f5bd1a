package leaderboard.api.file;

import java.io.IOException;
import leaderboard.shard.value.Problem;
import org.jspecify.annotations.Nullable;

/** The rows of a file, in order. Its refusals do not say where they arose; {@link #place} does. */
sealed interface RowReader permits CsvRows, NdjsonRows {

    /** Null after the last row. */
    @Nullable
    Row next() throws IOException;

    /** Where the reader stands, such as {@code Line 7, column 'points'}, given a refusal of the current row. */
    String place(Problem refusal);
}
