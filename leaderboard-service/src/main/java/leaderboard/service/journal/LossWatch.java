package leaderboard.service.journal;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import leaderboard.archive.board.StoredBoards;
import leaderboard.archive.journal.BoardTasks;
import leaderboard.archive.journal.Instances;
import leaderboard.archive.journal.StoredJournal;
import leaderboard.core.board.Board;
import leaderboard.core.job.JobFailureBackoff;
import leaderboard.core.job.Loop;
import leaderboard.core.journal.JournalPosition;
import leaderboard.core.journal.Origin;
import leaderboard.service.board.Boards;
import leaderboard.service.board.Reconciler;
import leaderboard.shard.journal.JournalStreams;
import leaderboard.shard.redis.Redis;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Finds the boards that Redis has lost or taken back to an earlier state, and asks for their rebuild. It looks at all boards
 * when a master is new, when the catalogue has been lost and when an instance has died; and at one when a call finds it lost.
 */
@Component
final class LossWatch implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(LossWatch.class);
    private static final Duration LOOK_EVERY = Duration.ofMillis(100);
    private static final int LOOKS_PER_ROLL_CALL = 10;

    private final Redis redis;
    private final Boards boards;
    private final StoredBoards stored;
    private final Reconciler reconciler;

    private final JournalStreams streams;
    private final StoredJournal journal;
    private final JournalCopier copier;
    private final Instances instances;
    private final BoardTasks tasks;
    private final SuspectedLoss suspected;
    private final Loop loop;
    private long looks;
    private long restoresSeen;
    private long rollbacksSeen;
    private long interruptionsSeen;

    LossWatch(
            Redis redis,
            Boards boards,
            StoredBoards stored,
            Reconciler reconciler,
            JournalStreams streams,
            StoredJournal journal,
            JournalCopier copier,
            Instances instances,
            BoardTasks tasks,
            SuspectedLoss suspected,
            JobFailureBackoff backoff) {
        this.suspected = suspected;
        this.redis = redis;
        this.boards = boards;
        this.stored = stored;
        this.reconciler = reconciler;

        this.streams = streams;
        this.journal = journal;
        this.copier = copier;
        this.instances = instances;
        this.tasks = tasks;
        backoff.attemptAnyway("watch", this::checkAll);
        loop = new Loop("watch", LOOK_EVERY, backoff, this::look);
    }

    private void look() {
        long restores = boards.catalogueRestores();
        if (redis.gate().hasWaiting()
                || restores != restoresSeen
                || instances.interruptions() != interruptionsSeen
                || (++looks % LOOKS_PER_ROLL_CALL == 0 && instances.anySilent())) {
            checkAll();
            restoresSeen = restores;
        }
        for (String name : boards.takeReported()) {
            boards.find(name).ifPresent(this::markIfLost);
        }
    }

    /** Records that the board needs a rebuild, and returns whether it does. */
    boolean markIfLost(Board board) {
        return boards.handle(board).call(live -> {
            boolean lost = live.periods().hasLostData();
            if (lost) {
                tasks.markLost(live.board(), streams.position(live.board()).lostShards());
            }
            return lost;
        });
    }

    private void checkAll() {
        redis.gate().admitAfter(() -> {
            List<Long> dead = instances.awaitFlushed(copier::flushAndVouch);
            checkMySql();
            reconciler.republish();
            if (!dead.isEmpty()) {
                copier.drainAll(Duration.ZERO);
            }
            List<Board> all = stored.ready();
            // MySQL is asked first, so that records which are written meanwhile cannot make Redis seem behind.
            List<JournalPosition> expected = journal.positions(all);
            List<JournalPosition> found = streams.positions(all);
            Set<Origin> forked = forked();
            List<Board> whole = new ArrayList<>();
            Set<Object> wentBack = new HashSet<>();
            for (int i = 0; i < all.size(); i++) {
                List<Integer> lost = lostShards(all.get(i), expected.get(i), found.get(i), forked);
                if (lost.isEmpty()) {
                    whole.add(all.get(i));
                } else {
                    markLost(all.get(i), lost);
                }
                JournalPosition position = found.get(i);
                mastersOf(
                                all.get(i),
                                lost.stream()
                                        .mapToInt(shard -> shard)
                                        .filter(shard -> position.numbers().get(shard) != JournalPosition.LOST))
                        .forEach(wentBack::add);
            }
            if (!dead.isEmpty()) {
                // Redis has gone back, and what a dead instance held is unknown, so even a board that looks whole may
                // not be.
                suspectOthers(whole, wentBack, instances.heldSince(dead));
            }
            dead.forEach(instances::remove);
        });
    }

    private void checkMySql() {
        long interruptions = instances.interruptions();
        long rollbacks = instances.rollbacks();
        if (interruptions != interruptionsSeen) {
            reconciler.storeAgain(rollbacks != rollbacksSeen);
        }
        if (rollbacks != rollbacksSeen) {
            LOG.warn("MySQL may have lost its latest commits, so the boards get new snapshots");
            tasks.snapshotAllNow();
        }
        interruptionsSeen = interruptions;
        rollbacksSeen = rollbacks;
    }

    private Set<Origin> forked() {
        Map<Origin, Long> own = copier.lastOwnNumbers();
        if (!own.isEmpty()) {
            copier.drainAll(Duration.ZERO);
        }
        return journal.forked(own);
    }

    private static List<Integer> lostShards(
            Board board, JournalPosition expected, JournalPosition found, Set<Origin> forked) {
        return IntStream.range(0, board.shards())
                .filter(shard -> found.numbers().get(shard) < expected.numbers().get(shard)
                        || forked.contains(Origin.of(board, shard)))
                .boxed()
                .toList();
    }

    private void markLost(Board board, List<Integer> shards) {
        if (boards.find(board.name()).isEmpty()) {
            return;
        }
        LOG.warn("Redis has lost changes to {} of the {} shards of board {}", shards.size(), board.shards(), board);
        boards.run(board.name(), live -> {
            if (live.board().incarnation() == board.incarnation()
                    && live.board().placement().equals(board.placement())) {
                shards.forEach(live.records()::markLost);
                tasks.markLost(board, shards.size());
                // Going back may have brought back generations that were deleted since.
                journal.earlierPlacements(board)
                        .forEach(earlier -> live.at(earlier).records().purgeShards());
            }
        });
    }

    private Stream<Object> mastersOf(Board board, IntStream shards) {
        return shards.mapToObj(shard -> streams.masterOf(board, shard));
    }

    private void suspectOthers(List<Board> whole, Set<Object> wentBack, long since) {
        whole.stream()
                .filter(board ->
                        mastersOf(board, IntStream.range(0, board.shards())).anyMatch(wentBack::contains))
                .forEach(board -> suspected.report(board.name(), since));
    }

    @Override
    public void close() {
        loop.close();
    }
}
