package leaderboard.service.journal;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.function.BiConsumer;
import leaderboard.archive.journal.Snapshots;
import leaderboard.archive.journal.StoredJournal;
import leaderboard.core.board.Board;
import leaderboard.core.journal.Cell;
import leaderboard.core.journal.JournalPosition;
import leaderboard.core.journal.Origin;
import leaderboard.core.journal.Snapshot;
import leaderboard.core.value.Times;

/** Hands over a board's cells in an order that gives its present state: those of its snapshot, and then those of its journal. */
final class Replay {
    private final StoredJournal journal;
    private final Snapshot snapshot;
    private final JournalPosition start;
    private final long receiptsSince;
    private final BiConsumer<Origin, Cell> sink;
    private final Map<Origin, Reached> reached = new HashMap<>();
    private long gapSince = Times.FOREVER;

    /** An origin's latest record so far, and its time. */
    private record Reached(long number, long time) {}

    /** Receipts from before {@code receiptsSince} are left out, since their keys may be used again. */
    Replay(StoredJournal journal, Snapshot snapshot, long receiptsSince, BiConsumer<Origin, Cell> sink) {
        this.journal = journal;
        this.snapshot = snapshot;
        this.start = snapshot.position();
        this.receiptsSince = receiptsSince;
        this.sink = sink;
    }

    void snapshot(Snapshots snapshots) {
        snapshots.read(snapshot, (origin, cell) -> pass(origin, cell, snapshot.takenAt()));
    }

    /** Goes on to a position that MySQL has reached, and for a lost shard as far as MySQL has anything. */
    void upTo(Board board, JournalPosition position) {
        SequencedMap<Origin, Long> ends = journal.latest(board);
        ends.keySet()
                .removeIf(origin ->
                        origin.generation() < start.generation() || origin.generation() > position.generation());
        for (int shard = 0; shard < board.shards(); shard++) {
            long number = position.numbers().get(shard);
            if (number != JournalPosition.LOST) {
                ends.put(Origin.of(board, shard), number);
            }
        }
        ends.forEach(this::upTo);
    }

    private void upTo(Origin origin, long last) {
        long from = reached(origin).number;
        journal.read(origin, from, last, change -> {
            expectNext(origin, change.number());
            reached.put(origin, new Reached(change.number(), change.stamp() * 1000));
            change.cells()
                    .forEach(
                            cell -> pass(origin, cell, Objects.requireNonNullElse(change.receivedAt(), Times.FOREVER)));
        });
        if (reached(origin).number < last) {
            expectNext(origin, last + 1);
        }
    }

    /** A number that is missing is a change that MySQL never got. One that repeats comes from two masters at once. */
    private void expectNext(Origin origin, long number) {
        if (number != reached(origin).number + 1) {
            gapSince = Math.min(gapSince, reached(origin).time);
        }
    }

    private Reached reached(Origin origin) {
        return reached.computeIfAbsent(origin, _ -> new Reached(start.covers(origin), snapshot.takenAt()));
    }

    private void pass(Origin origin, Cell cell, long time) {
        if (!cell.kind().onlyExplains() && (cell.kind() != Cell.Kind.RECEIPT || time >= receiptsSince)) {
            sink.accept(origin, cell);
        }
    }

    /** The time from which changes may be missing; {@link Times#FOREVER} when none is. */
    long gapSince() {
        return gapSince;
    }
}
