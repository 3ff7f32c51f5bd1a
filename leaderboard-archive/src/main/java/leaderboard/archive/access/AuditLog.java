package leaderboard.archive.access;

import java.util.List;
import java.util.stream.Stream;
import leaderboard.archive.sql.AuditTable;
import leaderboard.core.store.AuditRecord;
import leaderboard.core.value.Chunks;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The audit trail in MySQL. */
@Component
public record AuditLog(AuditTable table) {
    private static final int STEP = 100;

    /** Safe to repeat. */
    public void put(List<AuditRecord> records) {
        Chunks.of(records, STEP).forEach(table::put);
    }

    public void delete(List<AuditRecord> records) {
        records.forEach(record -> table.delete(record.at(), record.nonce()));
    }

    /** Newest first, from before the record with this time and nonce. They are read as the stream is. */
    public Stream<AuditRecord> before(long at, int nonce, @Nullable String board, @Nullable String player) {
        return Stream.iterate(
                        table.before(at, nonce, board, player, STEP),
                        page -> !page.isEmpty(),
                        page -> page.size() < STEP
                                ? List.of()
                                : table.before(
                                        page.getLast().at(), page.getLast().nonce(), board, player, STEP))
                .flatMap(List::stream);
    }

    public void blank(AuditRecord record) {
        table.blank(record.at(), record.nonce());
    }
}
