package leaderboard.service.journal;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import leaderboard.archive.copy.SnapshotRankings;
import leaderboard.archive.journal.BoardTasks;
import leaderboard.archive.journal.Lease;
import leaderboard.archive.journal.ProfileIndex;
import leaderboard.archive.journal.Snapshots;
import leaderboard.core.concurrent.BackgroundThrottle;
import leaderboard.core.journal.Cell;
import leaderboard.core.journal.JournalPosition;
import leaderboard.core.journal.Snapshot;
import leaderboard.core.period.Period;
import leaderboard.core.ranking.Ranking;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.service.board.BoardHandle;
import leaderboard.service.board.Boards;
import leaderboard.service.ranking.PeriodReader;
import org.springframework.stereotype.Component;

/** Takes snapshots. A board goes on changing meanwhile, and the journal from the snapshot's start makes up for that. */
@Component
final class Snapshotter {

    private final Boards boards;
    private final Snapshots snapshots;
    private final SnapshotRankings rankings;
    private final BoardTasks tasks;
    private final JournalCopier copier;
    private final PeriodReader periods;
    private final AutoShards autoShards;
    private final ProfileIndex profiles;
    private final BackgroundThrottle throttle;
    private final Clock clock;
    private final Counter taken;

    Snapshotter(
            Boards boards,
            Snapshots snapshots,
            SnapshotRankings rankings,
            BoardTasks tasks,
            JournalCopier copier,
            PeriodReader periods,
            AutoShards autoShards,
            ProfileIndex profiles,
            BackgroundThrottle throttle,
            Clock clock,
            MeterRegistry meters) {
        this.boards = boards;
        this.snapshots = snapshots;
        this.rankings = rankings;
        this.tasks = tasks;
        this.copier = copier;
        this.periods = periods;
        this.autoShards = autoShards;
        this.profiles = profiles;
        this.throttle = throttle;
        this.clock = clock;
        taken = meters.counter("leaderboard.snapshots");
    }

    /** Takes the snapshot that is due, unless nothing has changed since the last. */
    void takeIfChanged(Lease lease) {
        BoardHandle board = boards.handle(lease.board());
        Optional<Snapshot> last = snapshots
                .find(lease.board())
                .filter(found -> found.id() == lease.task().rankedSnapshot());
        if (last.map(Snapshot::position).equals(Optional.of(wholePosition(board)))) {
            scheduleNext(board);
        } else {
            take(lease);
            board.run(live -> autoShards.review(live, false));
        }
    }

    /** Stores the board's cells, and the rankings of its live periods. Returns the snapshot's time. */
    long take(Lease lease) {
        BoardHandle board = boards.handle(lease.board());
        Map<String, Long> digests = new HashMap<>();
        // This is a board of 1.0.0, or one whose journal has a gap.
        if (lease.task().snapshotDue() == 0) {
            indexProfiles(lease, board);
        }
        Snapshot snapshot = storeCells(lease, cell -> {
            if (cell.kind() == Cell.Kind.ENTRY || cell.kind() == Cell.Kind.METADATA) {
                CRC32 crc = new CRC32();
                crc.update(Bytes.toArray(cell.pack()));
                digests.merge(cell.period(), crc.getValue(), Long::sum);
            }
        });
        Map<Period, Long> open = board.call(live -> live.board().storedPeriods(digests.keySet()).stream()
                .filter(period -> !periods.state(live, period).isFinal())
                .collect(Collectors.toMap(
                        period -> period,
                        period -> digests.getOrDefault(period.name(), 0L)
                                + live.board()
                                        .rewards(period)
                                        .toJson()
                                        .toString()
                                        .hashCode())));
        rankings.replace(
                lease,
                open,
                snapshot.takenAt(),
                period -> periods.stream(board, period, Ranking.COMPETITION, true)
                        .rankingEveryone()
                        .resting(throttle.newRests()));
        tasks.setRankedSnapshot(lease.board(), snapshot);
        scheduleNext(board);
        return snapshot.takenAt();
    }

    private void indexProfiles(Lease lease, BoardHandle board) {
        JournalPosition position = wholePosition(board);
        board.run(live -> live.cells().profiles(some -> {
            lease.check();
            profiles.add(live.board(), position, some);
        }));
    }

    /** Stores only what a rebuild needs. */
    Snapshot storeCells(Lease lease, Consumer<Cell> observer) {
        BoardHandle board = boards.handle(lease.board());
        long now = Times.now(clock);
        Runnable rest = throttle.newRests();
        Snapshot snapshot = snapshots.write(
                lease,
                wholePosition(board),
                now,
                rest,
                (shard, sink) -> board.run(live -> live.cells()
                        .run(shard, sink.andThen(observer).andThen(_ -> {
                            lease.check();
                            rest.run();
                        }))));
        // Redis must have stayed whole, and MySQL must have every change that the scan may have seen a part of.
        wholePosition(board);
        snapshots.publish(lease, snapshot);
        taken.increment();
        return snapshot;
    }

    /** As {@link JournalCopier#copyUpToNow}, and throws if any of the board's data is lost. */
    JournalPosition wholePosition(BoardHandle board) {
        JournalPosition position = copier.copyUpToNow(board);
        if (position.lostShards() > 0 || board.call(live -> live.periods().hasLostData())) {
            tasks.markLost(board.started(), position.lostShards());
            throw Problem.Code.DATA_LOST.because("Redis has lost part of this board, so it must be rebuilt first");
        }
        return position;
    }

    private void scheduleNext(BoardHandle board) {
        board.run(live -> tasks.setSnapshotDue(live.board(), live.board().nextSnapshot(Times.now(clock))));
    }
}
