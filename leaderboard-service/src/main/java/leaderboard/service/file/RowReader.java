package leaderboard.service.file;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import leaderboard.core.value.Problem;

/** Reads the rows of a file, in order. Its refusals do not say where they arose; {@link #place} does. */
sealed interface RowReader permits CsvRows, NdjsonRows, WorkbookRows {

    /** Reads the whole file into the rows. An IOException is a failure of the upload. */
    void read(Upload upload, CheckedRows rows) throws IOException;

    /** Where the reader stands, such as {@code Line 7, column 'points'}, given the refusal that stopped it. */
    String place(Problem refusal);

    /** After reading: the headings or fields that were not used. */
    List<String> ignoredColumns();

    /**
     * After reading: how the cells that were read differ from those that would be with no parameters. Two requests
     * that pick the same cells give the same map, however they spell their headings.
     */
    Map<String, ?> selection();
}
