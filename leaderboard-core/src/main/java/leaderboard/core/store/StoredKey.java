package leaderboard.core.store;

import org.jspecify.annotations.Nullable;

/**
 * An API key that was made through the API. Only its digest is kept.
 *
 * @param boards patterns with commas between them; null for all boards
 */
public record StoredKey(
        String name, String digest, String role, @Nullable String boards, long createdAt) {}
