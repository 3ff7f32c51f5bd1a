package leaderboard.archive.sql;

import com.zaxxer.hikari.SQLExceptionOverride;
import java.sql.SQLException;
import java.util.Set;

/** Closes a connection to a server that a failover has made read-only, so that the next one reaches the new primary. */
public final class ReadOnlyEviction implements SQLExceptionOverride {
    private static final Set<Integer> READ_ONLY_ERRORS = Set.of(1290, 1836);

    @java.lang.Override
    public Override adjudicate(SQLException failure) {
        return READ_ONLY_ERRORS.contains(failure.getErrorCode()) ? Override.MUST_EVICT : Override.CONTINUE_EVICT;
    }
}
