package leaderboard.archive.retention;

import java.util.List;
import java.util.UUID;
import leaderboard.archive.sql.ChangeTable;
import leaderboard.archive.sql.RewardChangeTable;
import leaderboard.archive.sql.StandingTable;
import leaderboard.archive.sql.TierTable;
import leaderboard.core.board.Board;
import leaderboard.core.concurrent.Steps;
import leaderboard.core.value.PlayerId;
import org.springframework.stereotype.Component;

/** Takes a player's id and metadata out of the archive. The rows keep their places, so nobody else's rank moves. */
@Component
public final class Anonymiser {
    /** How the id of an erased row starts. */
    public static final String ALIAS_PREFIX = "erased-";

    private final StandingTable standings;
    private final RewardChangeTable rewards;
    private final ChangeTable changes;
    private final TierTable tiers;

    Anonymiser(StandingTable standings, RewardChangeTable rewards, ChangeTable changes, TierTable tiers) {
        this.tiers = tiers;
        this.rewards = rewards;
        this.changes = changes;
        this.standings = standings;
    }

    public static String alias() {
        return ALIAS_PREFIX + UUID.randomUUID();
    }

    public void anonymise(Board board, PlayerId player) {
        List<Long> attempts;
        do {
            attempts = standings.attemptsWith(board.incarnation(), player.toString());
            // Each row gets its own alias, because a shared one would still tell the player's history.
            attempts.forEach(attempt -> standings.anonymise(board.incarnation(), attempt, player.toString(), alias()));
        } while (!attempts.isEmpty());
        Steps.repeat(() -> rewards.anonymiseOne(board.incarnation(), player.toString(), alias()));
        changes.deletePendingOf(board.incarnation(), player.toString());
        tiers.deletePlayer(board.incarnation(), player.toString());
    }
}
