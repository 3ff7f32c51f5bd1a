package leaderboard.api.ranking;

import java.util.Map;
import leaderboard.api.web.JsonBody;
import leaderboard.shard.order.Entry;
import leaderboard.shard.period.Period;
import leaderboard.shard.ranking.Ranked;
import leaderboard.shard.ranking.Summary;
import leaderboard.shard.value.Bytes;
import leaderboard.shard.value.Labels;
import leaderboard.shard.value.PlayerId;
import leaderboard.shard.value.Scores;
import leaderboard.shard.value.Times;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.io.SerializedString;

/** Writes the fields of a period and of its entries. */
public final class RankingJson {
    // Encoded once, since every row of a page or an export has them.
    private static final SerializedString RANK = new SerializedString("rank");
    private static final SerializedString PLAYER = new SerializedString("player");
    private static final SerializedString SCORE = new SerializedString("score");
    private static final SerializedString TIE_TIME = new SerializedString("tieTime");

    private final Map<PlayerId, String> profiles;
    private final Map<PlayerId, String> metadata;

    /** The maps hold the JSON of those players who have any and whose reply is to show it. */
    public RankingJson(Map<PlayerId, String> profiles, Map<PlayerId, String> metadata) {

        this.profiles = profiles;
        this.metadata = metadata;
    }

    public static void summary(JsonGenerator json, Summary summary) {
        Period period = summary.period();
        json.writeStringProperty("period", period.name());
        json.writeStringProperty("state", Labels.of(summary.state()));
        if (period.hasBounds()) {
            json.writeStringProperty("startsAt", Times.format(period.start()));
            json.writeStringProperty("endsAt", Times.format(period.end()));
        }
        json.writeNumberProperty("total", summary.total());
        json.writeNumberProperty("ranked", summary.ranked());
        if (summary.incomplete()) {
            json.writeBooleanProperty("incomplete", true);
        }
    }

    public void entry(JsonGenerator json, Ranked ranked) {
        Entry entry = ranked.entry();
        PlayerId player = entry.player();
        rank(json, ranked.rank());
        player(json, player);
        numbers(json, entry);
        byte[] time = Bytes.toArray(Times.format(entry.tieTime()));
        json.writeName(TIE_TIME).writeRawUTF8String(time, 0, time.length);
        JsonBody.text(json, "reward", ranked.reward());
        JsonBody.raw(json, "profile", profiles.isEmpty() ? null : profiles.get(player));
        JsonBody.raw(json, "metadata", metadata.isEmpty() ? null : metadata.get(player));
    }

    /** A field named {@code entry}. */
    void entryField(JsonGenerator json, Ranked ranked) {
        json.writeObjectPropertyStart("entry");
        entry(json, ranked);
        json.writeEndObject();
    }

    /** The score, and the subscores or components. */
    public static void numbers(JsonGenerator json, Entry entry) {
        score(json.writeName(SCORE), entry);
        JsonBody.raw(json, "subscores", entry.subscoresJson());
        JsonBody.raw(json, "components", entry.componentsJson());
    }

    /** The value of a field whose name has been written. */
    public static void score(JsonGenerator json, Entry entry) {
        json.writeNumber(Scores.format(entry.score(), entry.layout().decimals()));
    }

    public static void player(JsonGenerator json, PlayerId player) {
        byte[] utf8 = Bytes.toArray(player.bytes());
        json.writeName(PLAYER);
        json.writeUTF8String(utf8, 0, utf8.length);
    }

    /** 0 is written as null. */
    public static void rank(JsonGenerator json, long rank) {
        json.writeName(RANK);
        if (rank > 0) {
            json.writeNumber(rank);
        } else {
            json.writeNull();
        }
    }
}
