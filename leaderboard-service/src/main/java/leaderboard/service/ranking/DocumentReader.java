package leaderboard.service.ranking;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import leaderboard.archive.copy.SnapshotRankings;
import leaderboard.archive.journal.Instances;
import leaderboard.core.period.PeriodState;
import leaderboard.core.ranking.Ranked;
import leaderboard.core.ranking.Ranking;
import leaderboard.core.ranking.Standings;
import leaderboard.core.ranking.Summary;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.LiveBoard;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/** Fetches what a read was asked to include. */
@Component
public final class DocumentReader {

    private final SnapshotRankings snapshots;
    private final Instances instances;
    private final ProfileReader profiles;

    DocumentReader(SnapshotRankings snapshots, Instances instances, ProfileReader profiles) {
        this.profiles = profiles;
        this.snapshots = snapshots;
        this.instances = instances;
    }

    public Documents read(
            LiveBoard live,
            Standings standings,
            Include include,
            Summary summary,
            List<Ranked> entries,
            Ranking ranking) {
        boolean hasGroups = !live.board().definition().groups().isEmpty();
        List<PlayerId> players = include.equals(Include.NOTHING) && !hasGroups
                ? List.of()
                : entries.stream().map(one -> one.entry().player()).toList();
        Documents documents = new Documents(
                include.profile() ? profiles.read(live, players) : Map.of(),
                include.metadata() ? standings.metadata(players) : Map.of(),
                hasGroups ? standings.groups(players) : Map.of());
        if (!include.movement() || summary.state() == PeriodState.ARCHIVED || !instances.isInTouch()) {
            return documents;
        }
        try {
            return snapshots
                    .ranks(live.board(), summary.period(), players, ranking)
                    .map(before -> new Documents(
                            documents.profiles(),
                            documents.metadata(),
                            documents.groups(),
                            movement(entries, before.byPlayer()),
                            before.takenAt()))
                    .orElse(documents);
        } catch (DataAccessException mysqlIsDown) {
            // A live ranking is still served, only without its arrows.
            return documents;
        }
    }

    private static Map<PlayerId, Long> movement(List<Ranked> entries, Map<PlayerId, Long> before) {
        Map<PlayerId, Long> gained = new HashMap<>();
        for (Ranked ranked : entries) {
            Long rank = before.get(ranked.entry().player());
            if (rank != null && ranked.hasRank()) {
                gained.put(ranked.entry().player(), rank - ranked.rank());
            }
        }
        return gained;
    }
}
