package leaderboard.api.file;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import leaderboard.api.ranking.RankingJson;
import leaderboard.api.web.JsonBody;
import leaderboard.shard.ranking.EntryStream;
import leaderboard.shard.ranking.Ranked;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.exc.JacksonIOException;

/** A line for each entry, as a page shows it, with its metadata. */
final class NdjsonExport implements Export {
    private final JsonGenerator json;

    NdjsonExport(OutputStream out) {
        json = JsonBody.generator(out);
    }

    @Override
    public void write(EntryStream.Chunk chunk) throws IOException {
        RankingJson fields = new RankingJson(chunk.summary(), Map.of(), chunk.metadata());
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
