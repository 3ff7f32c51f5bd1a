package leaderboard.archive.journal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import leaderboard.archive.sql.ChangeTable;
import leaderboard.core.board.Board;
import leaderboard.core.journal.EntryState;
import leaderboard.core.period.Period;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.PlayerId;
import org.springframework.stereotype.Component;

/** The voids that are under way, and what they leave for amendments to apply. All that changes them needs the board's lease. */
@Component
public final class VoidRuns {
    private final ChangeTable table;

    VoidRuns(ChangeTable table) {
        this.table = table;
    }

    /** How far a void has come, in submissions. */
    public record Progress(long voided, long total) {}

    public void begin(Board board, String filter, long total) {
        table.putRun(board.incarnation(), new ChangeTable.Run(filter, total, 0));
    }

    /** The filter that the board's unfinished void was begun with. */
    public Optional<String> unfinished(Board board) {
        return table.run(board.incarnation()).map(ChangeTable.Run::filter);
    }

    public Optional<Progress> progress(Board board) {
        return table.run(board.incarnation()).map(run -> new Progress(run.voided(), run.total()));
    }

    public void count(Board board, long voided) {
        table.countVoided(board.incarnation(), voided);
    }

    public void end(Board board) {
        table.deleteRun(board.incarnation());
    }

    /** The names of the boards whose void nobody is at work on. */
    public List<String> abandoned() {
        return table.abandonedRuns();
    }

    /** Keeps what entries of a sealed period should be, for its next amendment. */
    public void leaveForAmendment(Board board, Period period, Map<PlayerId, EntryState> states) {
        table.putPending(
                board.incarnation(),
                period.name(),
                states.entrySet().stream()
                        .map(one -> new ChangeTable.Pending(
                                one.getKey().toString(),
                                Bytes.toArray(one.getValue().value()),
                                Bytes.toArray(one.getValue().metadata())))
                        .toList());
    }
}
