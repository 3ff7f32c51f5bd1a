package leaderboard.archive.retention;

import java.time.Duration;
import java.util.List;
import java.util.UUID;
import leaderboard.archive.board.Revisions;
import leaderboard.archive.read.RowSearch;
import leaderboard.archive.sql.Sql;
import leaderboard.archive.sql.StandingTable;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.player.Moderation;
import leaderboard.shard.redis.Patience;
import leaderboard.shard.value.PlayerId;
import leaderboard.shard.value.Problem;
import org.springframework.stereotype.Component;

/** Removes a player's id, profile and metadata from a board: from Redis, from the archive and from every cache. */
@Component
public final class Eraser {
    private static final Duration WAIT_FOR_ARCHIVE = Duration.ofSeconds(30);

    private final Boards boards;
    private final Moderation moderation;
    private final StandingTable standings;
    private final Revisions revisions;

    Eraser(Boards boards, Moderation moderation, StandingTable standings, Revisions revisions) {
        this.boards = boards;
        this.moderation = moderation;
        this.standings = standings;
        this.revisions = revisions;
    }

    public void erase(String name, PlayerId player) {
        Board started = boards.current(name);
        // With MySQL down, this refuses before anything has changed.
        standings.attemptsWith(started.incarnation(), player.toString());
        boards.withSame(started, board -> moderation.removeEverywhere(board, player));
        Sql.begun(() -> {
            awaitArchives(started, player);
            boards.run(name, board -> moderation.forget(board, player));
            List<Long> attempts;
            do {
                attempts = standings.attemptsWith(started.incarnation(), player.toString());
                // Each row gets its own alias: a shared one would still tell the player's history.
                attempts.forEach(attempt ->
                        standings.anonymise(attempt, player.toString(), RowSearch.ERASED + UUID.randomUUID()));
            } while (!attempts.isEmpty());
            revisions.invalidate(name);
        });
    }

    /** A sealed period cannot change in Redis, so its row is erased once it has reached MySQL. */
    private void awaitArchives(Board started, PlayerId player) {
        long deadline = System.nanoTime() + WAIT_FOR_ARCHIVE.toNanos();
        while (boards.withSame(started, board -> moderation.removeEverywhere(board, player))) {
            if (System.nanoTime() - deadline > 0) {
                throw Problem.Code.UNAVAILABLE.because("The player is in a period that is still being archived");
            }
            Patience.sleep(Duration.ofMillis(100));
        }
    }
}
