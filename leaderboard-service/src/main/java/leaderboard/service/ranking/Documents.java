package leaderboard.service.ranking;

import java.util.Map;
import leaderboard.core.group.Memberships;
import leaderboard.core.value.PlayerId;
import org.jspecify.annotations.Nullable;

/**
 * What a read was asked to include, and the groups, for those of its players who have any. Profiles and metadata are JSON.
 *
 * @param movement places gained since the snapshot that was taken at {@code movementSince}
 */
public record Documents(
        Map<PlayerId, String> profiles,
        Map<PlayerId, String> metadata,
        Map<PlayerId, Memberships> groups,
        Map<PlayerId, Long> movement,
        @Nullable Long movementSince) {
    public Documents(
            Map<PlayerId, String> profiles, Map<PlayerId, String> metadata, Map<PlayerId, Memberships> groups) {
        this(profiles, metadata, groups, Map.of(), null);
    }
}
