package leaderboard.core.store;

import org.jspecify.annotations.Nullable;

/**
 * A change that an admin asked for. The request and the changes are JSON.
 *
 * @param at with {@code nonce}, what identifies it
 * @param finished false while it is under way, and for good if its outcome is unknown
 */
public record AuditRecord(
        long at,
        int nonce,
        String keyName,
        String action,
        @Nullable String board,
        @Nullable String game,
        @Nullable String player,
        @Nullable String reason,
        @Nullable String request,
        @Nullable String changes,
        boolean finished) {
    public AuditRecord finish(@Nullable String json) {
        return new AuditRecord(at, nonce, keyName, action, board, game, player, reason, request, json, true);
    }
}
