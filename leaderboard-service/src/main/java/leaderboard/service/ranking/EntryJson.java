package leaderboard.service.ranking;

import leaderboard.core.group.Memberships;
import leaderboard.core.order.Entry;
import leaderboard.core.ranking.Ranked;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Scores;
import leaderboard.core.value.Times;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.io.SerializedString;

/** Writes the fields of an entry, which are the same in a reply and in an NDJSON export. */
public final class EntryJson {
    // These are encoded once, since every row of a page or an export has them.
    private static final SerializedString RANK = new SerializedString("rank");
    private static final SerializedString PLAYER = new SerializedString("player");
    private static final SerializedString SCORE = new SerializedString("score");
    private static final SerializedString TIE_TIME = new SerializedString("tieTime");

    private EntryJson() {}

    public static void write(JsonGenerator json, Ranked ranked, Documents documents) {
        rank(json, ranked.rank());
        writeWithoutRank(json, ranked, documents);
    }

    public static void writeWithoutRank(JsonGenerator json, Ranked ranked, Documents documents) {
        Entry entry = ranked.entry();
        PlayerId player = entry.player();
        player(json, player);
        numbers(json, entry);
        byte[] time = Bytes.toArray(Times.format(entry.tieTime()));
        json.writeName(TIE_TIME).writeRawUTF8String(time, 0, time.length);
        if (ranked.reward() != null) {
            json.writeStringProperty("reward", ranked.reward());
        }
        Memberships groups =
                documents.groups().isEmpty() ? null : documents.groups().get(player);
        raw(json, "groups", groups == null ? null : groups.withoutSeat().json());
        Long movement =
                documents.movement().isEmpty() ? null : documents.movement().get(player);
        if (movement != null) {
            json.writeNumberProperty("movement", movement);
        }
        raw(
                json,
                "profile",
                documents.profiles().isEmpty() ? null : documents.profiles().get(player));
        raw(
                json,
                "metadata",
                documents.metadata().isEmpty() ? null : documents.metadata().get(player));
    }

    /** The score, and the subscores or components. */
    public static void numbers(JsonGenerator json, Entry entry) {
        score(json.writeName(SCORE), entry);
        raw(json, "subscores", entry.subscoresJson());
        raw(json, "components", entry.componentsJson());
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

    /** A field whose value is already JSON; left out when null. */
    private static void raw(JsonGenerator json, String name, @Nullable String value) {
        if (value != null) {
            json.writeName(name).writeRawValue(value);
        }
    }
}
