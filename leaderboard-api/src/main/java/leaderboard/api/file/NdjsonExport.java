package leaderboard.api.file;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import leaderboard.api.ranking.RankingJson;
import leaderboard.api.web.JsonBody;
import leaderboard.shard.ranking.EntryStream;
import leaderboard.shard.ranking.Ranked;
import leaderboard.shard.value.PlayerId;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.exc.JacksonIOException;

/**
 * A line for each entry, as a page shows it, with its metadata.
 *
 * @param profiles finds those that the file is to show
 */
record NdjsonExport(Function<List<PlayerId>, Map<PlayerId, String>> profiles) implements Export {

    @Override
    public void write(Iterator<EntryStream.Chunk> chunks, OutputStream out) throws IOException {
        JsonGenerator json = JsonBody.generator(out);
        while (chunks.hasNext()) {
            write(chunks.next(), json);
        }
    }

    private void write(EntryStream.Chunk chunk, JsonGenerator json) throws IOException {
        List<PlayerId> players =
                chunk.entries().stream().map(ranked -> ranked.entry().player()).toList();
        RankingJson fields = new RankingJson(profiles.apply(players), chunk.metadata());
        try {
            for (Ranked ranked : chunk.entries()) {
                json.writeStartObject();
                fields.entry(json, ranked);
                json.writeEndObject();
                json.writeRaw('\n');
            }
            json.flush();
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
    }
}
