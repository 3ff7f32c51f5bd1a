package leaderboard.archive.sql;

import java.util.List;
import leaderboard.core.store.AuditRecord;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.jspecify.annotations.Nullable;

@Mapper
public interface AuditTable {
    /** Of a record that is there already, only the outcome changes, so that an erasure in between holds. */
    void put(@Param("records") List<AuditRecord> records);

    void delete(long at, int nonce);

    /** Newest first, from before the given record. A filter that is null is left out. */
    List<AuditRecord> before(long at, int nonce, @Nullable String board, @Nullable String player, int limit);

    /** Takes the player and all free text out of a record. */
    void blank(long at, int nonce);
}
