package leaderboard.archive.journal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import leaderboard.archive.sql.JournalTable;
import leaderboard.archive.sql.SnapshotTable;
import leaderboard.core.board.Board;
import leaderboard.core.board.Placement;
import leaderboard.core.journal.Cell;
import leaderboard.core.journal.JournalPosition;
import leaderboard.core.journal.JournalRecord;
import leaderboard.core.journal.Origin;
import leaderboard.core.journal.Snapshot;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Chunks;
import leaderboard.core.value.PlayerId;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;

/** The journal in MySQL. */
@Component
public final class StoredJournal {
    private static final int ROWS_PER_STATEMENT = 1000;

    /** MySQL's parse of a longer statement no longer fits the processor's cache, and each row then costs a fifth more. */
    private static final int ROWS_PER_INSERT = 200;

    private static final Comparator<JournalRecord> KEY_ORDER = Comparator.comparingLong(
                    (JournalRecord record) -> record.origin().board())
            .thenComparingInt(record -> record.origin().generation())
            .thenComparingInt(record -> record.origin().shard())
            .thenComparingLong(JournalRecord::number);

    private final JournalTable table;
    private final SnapshotTable snapshots;
    private final ProfileIndex profiles;

    StoredJournal(JournalTable table, SnapshotTable snapshots, ProfileIndex profiles) {
        this.profiles = profiles;
        this.table = table;
        this.snapshots = snapshots;
    }

    /**
     * What a rebuild needs of a record.
     *
     * @param receivedAt null unless it was a submission
     */
    public record Change(long number, long stamp, @Nullable Long receivedAt, List<Cell> cells) {}

    /** Safe to repeat. */
    public void append(List<JournalRecord> records) {
        // Two instances may store the same records at once. In key order they wait for each other and do not deadlock.
        for (List<JournalRecord> some :
                Chunks.of(records.stream().sorted(KEY_ORDER).toList(), ROWS_PER_INSERT)) {
            String rows = JournalRows.sql(some);
            try {
                table.insert(rows, false);
                profiles.add(some);
            } catch (DuplicateKeyException e) {
                // This form takes more locks, and repeats are rare.
                table.insert(rows, true);
                profiles.add(some.stream()
                        .filter(record -> ProfileIndex.profiles(record).anyMatch(_ -> !isErased(record)))
                        .toList());
            }
        }
    }

    /** A second copy of a record can arrive after its player has been erased. */
    private boolean isErased(JournalRecord record) {
        return table.range(record.origin(), record.number() - 1, record.number()).stream()
                .allMatch(row -> row.player() == null);
    }

    /** The highest number of each of the board's origins, oldest generation first. */
    public SequencedMap<Origin, Long> latest(Board board) {
        SequencedMap<Origin, Long> numbers = new LinkedHashMap<>();
        table.latest(board.incarnation()).forEach(latest -> numbers.put(latest.origin(), latest.number()));
        return numbers;
    }

    /** Those of the players who are neither in the board's journal nor in its archive. */
    public Set<PlayerId> unknownAmong(Board board, List<PlayerId> players) {
        Set<String> known = Set.copyOf(table.known(
                board.incarnation(),
                table.days(board.incarnation()),
                players.stream().map(PlayerId::toString).toList(),
                false));
        return players.stream()
                .filter(player -> !known.contains(player.toString()))
                .collect(Collectors.toSet());
    }

    public boolean hasScored(Board board, PlayerId player) {
        return !table.known(board.incarnation(), table.days(board.incarnation()), List.of(player.toString()), true)
                .isEmpty();
    }

    /** Where the board has been before, as far as the journal shows. */
    public Set<Placement> earlierPlacements(Board board) {
        return latest(board).keySet().stream()
                .filter(origin -> origin.generation() < board.placement().generation())
                .map(origin -> new Placement(origin.generation(), origin.shards()))
                .collect(Collectors.toSet());
    }

    /** For each board, how far MySQL knows its shards to have come. Redis is never behind this unless it has gone back. */
    public List<JournalPosition> positions(List<Board> boards) {
        // The journal is read first, because expiry deletes from it what a later snapshot covers.
        Map<Origin, Long> latest = table.latestOfAll().stream()
                .collect(Collectors.toMap(JournalTable.Latest::origin, JournalTable.Latest::number));
        Map<Long, JournalPosition> covered =
                snapshots.all().stream().collect(Collectors.toMap(Snapshot::boardId, Snapshot::position));
        return boards.stream()
                .map(board -> position(board, latest, covered.get(board.incarnation())))
                .toList();
    }

    private static JournalPosition position(Board board, Map<Origin, Long> latest, @Nullable JournalPosition snapshot) {
        int generation = board.placement().generation();
        List<Long> numbers = new ArrayList<>();
        for (int shard = 0; shard < board.shards(); shard++) {
            numbers.add(Math.max(
                    latest.getOrDefault(new Origin(board.incarnation(), generation, shard, 0), 0L),
                    snapshot != null && snapshot.generation() == generation
                            ? snapshot.numbers().get(shard)
                            : 0));
        }
        return new JournalPosition(generation, numbers);
    }

    /** The origins that have used one of these numbers twice, which shows that two masters served them at once. */
    public Set<Origin> forked(Map<Origin, Long> numbers) {
        List<String> keys = numbers.entrySet().stream()
                .map(one -> "(%s,%s,%s,%s)"
                        .formatted(
                                one.getKey().board(),
                                one.getKey().generation(),
                                one.getKey().shard(),
                                one.getValue()))
                .toList();
        return Chunks.of(keys, ROWS_PER_STATEMENT).stream()
                .flatMap(some -> table.repeated(String.join(",", some)).stream())
                .map(JournalTable.Latest::origin)
                .collect(Collectors.toSet());
    }

    /** Hands over an origin's records whose numbers are above {@code after} and up to {@code last}, in order. */
    public void read(Origin origin, long after, long last, Consumer<Change> sink) {
        for (long from = after; from < last; from += ROWS_PER_STATEMENT) {
            for (JournalTable.Row row : table.range(origin, from, Math.min(last, from + ROWS_PER_STATEMENT))) {
                List<Cell> cells = Cell.unpack(
                        bytes(row.ownCells()) + bytes(row.otherCells()),
                        row.player() == null ? "" : Bytes.ofText(row.player()));
                sink.accept(new Change(row.number(), row.stamp(), row.receivedAt(), cells));
            }
        }
    }

    static String bytes(byte @Nullable [] column) {
        return column == null ? "" : Bytes.of(column);
    }
}
