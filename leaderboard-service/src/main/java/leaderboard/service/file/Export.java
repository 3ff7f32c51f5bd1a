package leaderboard.service.file;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import leaderboard.core.ranking.EntryStream;

/** Writes a period's entries as a file. It never closes the stream: a reply that is closed looks whole. */
sealed interface Export permits CsvExport, NdjsonExport, WorkbookExport {

    /**
     * Writes the whole file.
     *
     * @throws IOException only if the stream fails
     */
    void write(Iterator<EntryStream.Chunk> chunks, OutputStream out) throws IOException;
}
