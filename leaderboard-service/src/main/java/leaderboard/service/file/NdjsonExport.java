package leaderboard.service.file;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import leaderboard.core.ranking.EntryStream;
import leaderboard.core.ranking.Ranked;
import leaderboard.core.value.PlayerId;
import leaderboard.service.ranking.Documents;
import leaderboard.service.ranking.EntryJson;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;

/**
 * A line for each entry, as a page shows it, with its metadata.
 *
 * @param profiles finds those that the file is to show
 */
record NdjsonExport(Function<List<PlayerId>, Map<PlayerId, String>> profiles) implements Export {
    /** Puts nothing between one top-level value and the next. */
    private static final JsonFactory LINES =
            JsonFactory.builder().rootValueSeparator("").build();

    @Override
    public void write(Iterator<EntryStream.Chunk> chunks, OutputStream out) throws IOException {
        JsonGenerator json = LINES.createGenerator(ObjectWriteContext.empty(), out);
        while (chunks.hasNext()) {
            write(chunks.next(), json);
        }
    }

    private void write(EntryStream.Chunk chunk, JsonGenerator json) throws IOException {
        List<PlayerId> players =
                chunk.entries().stream().map(ranked -> ranked.entry().player()).toList();
        Documents documents = new Documents(profiles.apply(players), chunk.metadata(), chunk.groups());
        try {
            for (Ranked ranked : chunk.entries()) {
                json.writeStartObject();
                EntryJson.write(json, ranked, documents);
                json.writeEndObject();
                json.writeRaw('\n');
            }
            json.flush();
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
    }
}
