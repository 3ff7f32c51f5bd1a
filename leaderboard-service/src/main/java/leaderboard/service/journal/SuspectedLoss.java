package leaderboard.service.journal;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import leaderboard.archive.board.StoredBoards;
import leaderboard.archive.event.EventLog;
import leaderboard.archive.journal.BoardTasks;
import leaderboard.archive.journal.StoredJournal;
import leaderboard.core.journal.JournalRecord;
import leaderboard.core.journal.Origin;
import leaderboard.core.value.Times;
import leaderboard.service.board.BoardVersions;
import org.springframework.stereotype.Component;

/** Reports changes that may be missing from a board which looks whole, and so has nothing to be rebuilt from. */
@Component
final class SuspectedLoss {
    private final BoardVersions versions;
    private final StoredBoards boards;
    private final StoredJournal journal;
    private final BoardTasks tasks;
    private final EventLog events;
    private final Clock clock;

    SuspectedLoss(
            BoardVersions versions,
            StoredBoards boards,
            StoredJournal journal,
            BoardTasks tasks,
            EventLog events,
            Clock clock) {
        this.versions = versions;
        this.boards = boards;
        this.journal = journal;
        this.tasks = tasks;
        this.events = events;
        this.clock = clock;
    }

    /** Marks the board's live periods as incomplete, and names the span from this time until now. */
    void report(String name, long since) {
        long now = Times.now(clock);
        versions.change(
                name,
                live -> versions.replace(
                        live.board(),
                        live.board().withLossUpTo(now),
                        false,
                        replace -> events.dataLost(live.board(), since, now, replace)));
    }

    /** For records that MySQL is about to get from an instance which was away: a rebuild may have gone ahead without them. */
    void reportIfTooLate(List<JournalRecord> records) {
        records.stream()
                .collect(Collectors.groupingBy(record -> record.origin().board()))
                .forEach((id, own) -> boards.byIncarnation(id).ifPresent(board -> {
                    Map<Origin, Long> stored = journal.latest(board);
                    boolean rebuilding = tasks.find(board)
                            .filter(task ->
                                    task.lostAt() != null && task.spare().isPresent())
                            .isPresent();
                    own.stream()
                            .filter(record -> rebuilding
                                    || record.origin().generation()
                                            < board.placement().generation())
                            .filter(record -> record.number() > stored.getOrDefault(record.origin(), 0L))
                            .mapToLong(JournalRecord::stamp)
                            .min()
                            .ifPresent(stamp -> report(board.name(), stamp * 1000));
                }));
    }
}
