package leaderboard.api.file;

import java.io.IOException;
import leaderboard.shard.ranking.EntryStream;

/** Writes a period's entries as a file. It never closes the stream: a reply that is closed looks whole. */
sealed interface Export permits CsvExport, NdjsonExport {

    /** Writes a chunk's entries through to the stream. */
    void write(EntryStream.Chunk chunk) throws IOException;
}
