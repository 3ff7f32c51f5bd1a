package leaderboard.archive.journal;

import leaderboard.archive.retention.Anonymiser;
import leaderboard.archive.sql.JournalTable;
import leaderboard.archive.sql.ProfileTable;
import leaderboard.archive.sql.TaskTable;
import leaderboard.core.board.Board;
import leaderboard.core.concurrent.Steps;
import leaderboard.core.value.PlayerId;
import org.springframework.stereotype.Component;

/**
 * Takes erased players out of the journal and the snapshots. That needs the board's lease, or a snapshot under way could
 * bring the player back, so each erasure is recorded first and carried out by whoever next holds it.
 */
@Component
public final class Erasures {

    private final TaskTable tasks;
    private final JournalTable journal;
    private final Snapshots snapshots;
    private final Anonymiser standings;
    private final ProfileTable profiles;

    Erasures(TaskTable tasks, JournalTable journal, Snapshots snapshots, Anonymiser standings, ProfileTable profiles) {
        this.profiles = profiles;
        this.tasks = tasks;
        this.journal = journal;
        this.snapshots = snapshots;
        this.standings = standings;
    }

    /** MySQL must already have the records of the player's shard up to this number. Later ones are left alone. */
    public void add(Board board, PlayerId player, long number) {
        tasks.addErasure(
                board.incarnation(), player.toString(), board.placement().generation(), number);
    }

    public boolean isPending(Board board, PlayerId player) {
        return tasks.erasures(board.incarnation()).stream()
                .anyMatch(erasure -> erasure.player().equals(player.toString()));
    }

    public void carryOut(Lease lease) {
        Board board = lease.board();
        for (TaskTable.Erasure erasure : tasks.erasures(board.incarnation())) {
            lease.check();
            PlayerId player = PlayerId.ofStored(erasure.player());
            standings.anonymise(board, player);
            // Oldest first, so that after a crash the records which removed the player's entries still follow all
            // others.
            snapshots.erase(lease, player, erasure.generation(), erasure.number());
            for (int day : journal.days(board.incarnation())) {
                Steps.repeat(() -> journal.blankSome(
                        board.incarnation(), day, erasure.player(), erasure.generation(), erasure.number()));
            }
            profiles.delete(board.incarnation(), erasure.player(), erasure.generation(), erasure.number());
            tasks.deleteErasure(erasure.id());
        }
    }
}
