package leaderboard.archive.journal;

import java.util.Iterator;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import leaderboard.archive.sql.SnapshotTable;
import leaderboard.core.board.Board;
import leaderboard.core.concurrent.Steps;
import leaderboard.core.journal.Cell;
import leaderboard.core.journal.JournalPosition;
import leaderboard.core.journal.Origin;
import leaderboard.core.journal.Snapshot;
import leaderboard.core.ranking.DiskSort;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.PlayerId;
import org.springframework.stereotype.Component;

/** The boards' snapshots, each stored as numbered blocks of cells. All that changes one needs the board's lease. */
@Component
public final class Snapshots {
    private static final int BLOCK_BYTES = 128 << 10;
    private static final int HASH_BYTES = 4;

    private final SnapshotTable table;

    Snapshots(SnapshotTable table) {
        this.table = table;
    }

    /** Empty for a board that cannot be rebuilt: one of release 1, or one whose loss was accepted, until its next snapshot. */
    public Optional<Snapshot> find(Board board) {
        return table.find(board.incarnation());
    }

    /** How many shards a snapshot that is under way has stored. Empty if none is, or it has stored nothing yet. */
    public Optional<Integer> shardsCopied(Board board) {
        return table.shardsCopied(board.incarnation(), board.shards());
    }

    /** Leaves the board with none, because Redis no longer follows from it. */
    public void forget(Board board) {
        table.delete(board.incarnation());
    }

    /** Hands over all of a snapshot's cells, shard by shard, and each player's in the order of their kinds' letters. */
    public void read(Snapshot snapshot, BiConsumer<Origin, Cell> sink) {
        int shards = snapshot.position().numbers().size();
        for (int number = 0; number < snapshot.blocks(); number++) {
            SnapshotTable.Block block = table.block(snapshot.boardId(), snapshot.id(), number)
                    .orElseThrow(() -> new IllegalStateException("The snapshot lacks one of its blocks"));
            Origin origin = new Origin(snapshot.boardId(), snapshot.generation(), block.shard(), shards);
            Cell.unpack(Bytes.of(block.cells()), "").forEach(cell -> sink.accept(origin, cell));
        }
    }

    /**
     * Writes the blocks of a new snapshot, which counts only once it is {@linkplain #publish published}.
     *
     * @param rest is run after each block
     * @param scan hands over the cells of the shard with a given number
     */
    public Snapshot write(
            Lease lease, JournalPosition position, long now, Runnable rest, BiConsumer<Integer, Consumer<Cell>> scan) {
        Board board = lease.board();
        deleteUnused(lease);
        long id = ThreadLocalRandom.current().nextLong(1, Long.MAX_VALUE);
        int blocks = 0;
        for (int shard = 0; shard < position.numbers().size(); shard++) {
            try (DiskSort sort = new DiskSort()) {
                scan.accept(shard, cell -> sort.add(Bytes.ofNumber(hashOf(cell), HASH_BYTES) + cell.pack()));
                for (Iterator<String> cells = sort.sorted(); cells.hasNext(); ) {
                    table.putBlock(nextBlock(board, id, blocks++, shard, cells));
                    rest.run();
                }
            }
        }
        return Snapshot.of(board, id, position, blocks, now);
    }

    private static SnapshotTable.Block nextBlock(Board board, long id, int number, int shard, Iterator<String> cells) {
        StringBuilder bytes = new StringBuilder();
        long first = Long.MAX_VALUE;
        long last = 0;
        while (cells.hasNext() && bytes.length() < BLOCK_BYTES) {
            String cell = cells.next();
            last = Bytes.toLong(cell, 0, HASH_BYTES);
            first = Math.min(first, last);
            bytes.append(cell, HASH_BYTES, cell.length());
        }
        return new SnapshotTable.Block(
                board.incarnation(), id, number, shard, first, last, Bytes.toArray(bytes.toString()));
    }

    public void publish(Lease lease, Snapshot snapshot) {
        lease.commit(() -> table.put(snapshot));
        deleteUnused(lease);
    }

    /** Deletes the blocks of earlier snapshots, and of those that were never finished. */
    private void deleteUnused(Lease lease) {
        long used = find(lease.board()).map(Snapshot::id).orElse(0L);
        Steps.repeat(() ->
                lease.commitAndGet(() -> table.deleteOtherBlocks(lease.board().incarnation(), used)));
    }

    /** Spares a snapshot that began after the erasure's place in the journal, since what it holds of the player is new. */
    void erase(Lease lease, PlayerId player, int generation, long number) {
        Board board = lease.board();
        long spared = find(board)
                .filter(snapshot -> snapshot.position().hasReached(player, generation, number))
                .map(Snapshot::id)
                .orElse(0L);
        for (SnapshotTable.Block block : table.blocksAround(board.incarnation(), player.routingHash())) {
            String kept = Cell.unpack(Bytes.of(block.cells()), "").stream()
                    .filter(cell -> !cell.kind().isOfPlayer() || !cell.subject().equals(player.bytes()))
                    .map(Cell::pack)
                    .collect(Collectors.joining());
            if (block.snapshotId() != spared && kept.length() < block.cells().length) {
                lease.commit(() -> table.putBlock(block.withCells(Bytes.toArray(kept))));
            }
        }
    }

    private static long hashOf(Cell cell) {
        return cell.kind().isOfPlayer() ? new PlayerId(cell.subject()).routingHash() : 0;
    }
}
