package leaderboard.shard.catalog;

import java.util.List;
import java.util.function.Consumer;
import leaderboard.core.store.AuditRecord;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Json;
import leaderboard.shard.key.CatalogKeys;
import leaderboard.shard.redis.Redis;
import org.springframework.stereotype.Component;

/** Audit records that wait in Redis while MySQL is away. */
@Component
public record AuditOutbox(Redis redis) {
    public void put(List<AuditRecord> records) {
        records.forEach(record -> redis.commands()
                .hashPut(CatalogKeys.AUDIT, field(record), Bytes.of(Json.MAPPER.writeValueAsBytes(record))));
    }

    public void delete(List<AuditRecord> records) {
        redis.commands()
                .hashDelete(
                        CatalogKeys.AUDIT,
                        records.stream().map(AuditOutbox::field).toList());
    }

    /** Hands over all that wait, and deletes each lot once {@code store} has returned. */
    public void drain(Consumer<List<AuditRecord>> store) {
        redis.commands().hashScanInSteps(CatalogKeys.AUDIT, "*", step -> {
            List<AuditRecord> records = step.values().stream()
                    .map(bytes -> Json.MAPPER.readValue(Bytes.toArray(bytes), AuditRecord.class))
                    .toList();
            store.accept(records);
            delete(records);
        });
    }

    /** The finished record has a field of its own, or a drain under way could delete it in place of the unfinished one. */
    private static String field(AuditRecord record) {
        return record.at() + " " + record.nonce() + " " + record.finished();
    }
}
