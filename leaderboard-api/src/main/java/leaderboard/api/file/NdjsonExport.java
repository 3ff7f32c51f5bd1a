package leaderboard.api.file;

import java.io.IOException;
import java.io.OutputStream;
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

/** A line for each entry, as a page shows it, with its metadata. */
final class NdjsonExport implements Export {
    private final JsonGenerator json;
    private final Function<List<PlayerId>, Map<PlayerId, String>> profiles;

    /** @param profiles finds those that the file is to show */
    NdjsonExport(OutputStream out, Function<List<PlayerId>, Map<PlayerId, String>> profiles) {
        this.profiles = profiles;
        json = JsonBody.generator(out);
    }

    @Override
    public void write(EntryStream.Chunk chunk) throws IOException {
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
