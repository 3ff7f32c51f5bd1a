package leaderboard.service.journal;

import java.time.Clock;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import leaderboard.archive.journal.Lease;
import leaderboard.archive.journal.Snapshots;
import leaderboard.archive.journal.StoredJournal;
import leaderboard.core.journal.Cell;
import leaderboard.core.journal.Snapshot;
import leaderboard.core.period.RollingWindow;
import leaderboard.core.ranking.DiskSort;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.core.value.Unpacker;
import leaderboard.service.board.BoardHandle;
import leaderboard.service.board.Boards;
import org.springframework.stereotype.Component;

/** Compares the players' cells in Redis with what the snapshot and the journal give, by sorting both on disk. */
@Component
public final class Verifier {

    private final Boards boards;
    private final Snapshots snapshots;
    private final StoredJournal journal;
    private final Snapshotter snapshotter;
    private final Clock clock;

    Verifier(Boards boards, Snapshots snapshots, StoredJournal journal, Snapshotter snapshotter, Clock clock) {
        this.clock = clock;
        this.boards = boards;
        this.snapshots = snapshots;
        this.journal = journal;
        this.snapshotter = snapshotter;
    }

    /** How many entries Redis holds over all live periods, and how many entries, metadata, profiles and bans differ. */
    public record Result(long entries, long differences) {}

    Result verify(Lease lease) {
        BoardHandle board = boards.handle(lease.board());
        Snapshot snapshot = snapshots
                .find(lease.board())
                .orElseThrow(() -> Problem.Code.BOARD_CONFLICT.because(
                        "The board has no snapshot yet; POST to its snapshot first"));
        try (Comparison comparison = new Comparison(lease)) {
            Replay replay = new Replay(journal, snapshot, Times.FOREVER, (_, cell) -> comparison.add(cell));
            replay.snapshot(snapshots);
            replay.upTo(lease.board(), snapshotter.wholePosition(board));
            comparison.source = Source.REDIS;
            for (int shard = 0; shard < lease.board().shards(); shard++) {
                int number = shard;
                board.run(live -> live.cells().run(number, comparison::add));
            }
            comparison.source = Source.DURING_SCAN;
            replay.upTo(lease.board(), snapshotter.wholePosition(board));
            return comparison.result(Times.now(clock));
        }
    }

    private enum Source {
        MYSQL,
        REDIS,
        /** The cell changed while Redis was being read, so it cannot be compared. */
        DURING_SCAN
    }

    private static final class Comparison implements AutoCloseable {
        private final Lease lease;
        private final DiskSort sort = new DiskSort();
        private final Set<String> gone = new HashSet<>();
        private Source source = Source.MYSQL;
        private long now;
        private long added;
        private long entries;
        private long differences;

        Comparison(Lease lease) {
            this.lease = lease;
        }

        /** A cell sorts by its key, and then in the order of adding. */
        void add(Cell cell) {
            lease.check();
            if (cell.kind() == Cell.Kind.GONE) {
                gone.add(cell.period());
            } else if (cell.kind().isOfPlayer()) {
                sort.add(Bytes.sized(cell.key(), 2)
                        + Bytes.ofNumber(added++, 6)
                        + Bytes.sized(source.name(), 1)
                        + cell.value());
            }
        }

        Result result(long time) {
            now = time;
            String key = "";
            Map<Source, String> values = new EnumMap<>(Source.class);
            for (Iterator<String> sorted = sort.sorted(); sorted.hasNext(); ) {
                Unpacker in = new Unpacker(sorted.next());
                String next = in.sized(2);
                if (!next.equals(key)) {
                    count(key, values);
                    values.clear();
                    key = next;
                }
                in.take(6);
                values.put(Source.valueOf(in.sized(1)), in.rest());
            }
            count(key, values);
            return new Result(entries, differences);
        }

        private void count(String key, Map<Source, String> values) {
            if (values.isEmpty()) {
                return;
            }
            Cell cell = Cell.ofKey(key);
            if (cell.kind() == Cell.Kind.ENTRY && cell.step().isEmpty() && values.containsKey(Source.REDIS)) {
                entries++;
            }
            if (isJournaled(cell)
                    && !values.containsKey(Source.DURING_SCAN)
                    && !values.getOrDefault(Source.MYSQL, "").equals(values.getOrDefault(Source.REDIS, ""))) {
                differences++;
            }
        }

        /** Steps leave a rolling window with no record of each, so only those that still count are compared. */
        private boolean isJournaled(Cell cell) {
            return cell.step().isPresent()
                    ? !lease.board().windows().isPastStep(cell.period(), now)
                    : !gone.contains(cell.period()) && !RollingWindow.isNamedBy(cell.period());
        }

        @Override
        public void close() {
            sort.close();
        }
    }
}
