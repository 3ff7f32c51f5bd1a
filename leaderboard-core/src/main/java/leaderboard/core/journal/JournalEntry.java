package leaderboard.core.journal;

import java.util.ArrayList;
import java.util.List;
import leaderboard.core.value.Unpacker;

/** The records of one run of a script, as {@code lib/journal.lua} packs them into one entry of a Redis stream. */
public record JournalEntry(String stream, String id, String bytes) {
    public List<JournalRecord> records() {
        Unpacker in = new Unpacker(bytes);
        Origin origin = Origin.unpack(in);
        long stamp = Long.parseLong(id, 0, id.indexOf('-'), 10);
        List<JournalRecord> records = new ArrayList<>();
        for (long number = in.number(6); in.hasMore(); number++) {
            records.add(new JournalRecord(origin, number, stamp, in.sized(1), in.sized(2), in.sized(2), in.sized(2)));
        }
        return records;
    }
}
