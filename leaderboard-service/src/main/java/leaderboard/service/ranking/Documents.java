package leaderboard.service.ranking;

import java.util.List;
import java.util.Map;
import leaderboard.core.ranking.Ranked;
import leaderboard.core.ranking.Standings;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.LiveBoard;

/** The profiles and metadata that a read was asked to include, as JSON, of those of its players who have any. */
public record Documents(Map<PlayerId, String> profiles, Map<PlayerId, String> metadata) {
    static Documents of(LiveBoard live, Standings standings, Include include, List<Ranked> entries) {
        List<PlayerId> players = include.equals(Include.NOTHING)
                ? List.of()
                : entries.stream().map(one -> one.entry().player()).toList();
        return new Documents(
                include.profile() ? live.profiles().get(players) : Map.of(),
                include.metadata() ? standings.metadata(players) : Map.of());
    }
}
