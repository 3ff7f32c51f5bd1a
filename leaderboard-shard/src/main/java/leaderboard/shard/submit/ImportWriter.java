package leaderboard.shard.submit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import leaderboard.shard.board.Board;
import leaderboard.shard.redis.Lanes;
import leaderboard.shard.redis.Patience;
import leaderboard.shard.redis.Shard;
import leaderboard.shard.redis.ShardRouter;

/**
 * Sends an import's rows to their shards in full-sized steps. Two steps are under way at a time: enough to keep Redis
 * busy while the next is put together, and few enough that a live request waits for no more than those.
 */
public final class ImportWriter implements AutoCloseable {
    private static final int STEPS_IN_FLIGHT = 2;

    /** Over all shards, so that memory does not depend on their number. */
    private static final int MAX_BUFFERED_ROWS = 10_000;

    interface Sender {
        void send(Shard shard, List<Submission> rows, long rowsBefore);
    }

    private final Board board;
    private final Sender sender;
    private final List<Buffer> buffers;
    private final Deque<CompletableFuture<?>> inFlight = new ArrayDeque<>();

    private static final class Buffer {
        final Shard shard;
        List<Submission> rows = new ArrayList<>();
        long sent;
        CompletableFuture<?> lastStep = CompletableFuture.completedFuture(true);

        Buffer(Shard shard) {
            this.shard = shard;
        }
    }

    ImportWriter(Board board, Sender sender) {
        this.board = board;
        this.sender = sender;
        this.buffers = Shard.all(board).stream().map(Buffer::new).toList();
    }

    public void add(Submission row) {
        Buffer buffer = buffers.get(ShardRouter.shardOf(row.player(), board.shards()));
        buffer.rows.add(row);
        int periods = row.cadences() == null
                ? board.definition().cadences().size()
                : row.cadences().size();
        if (buffer.rows.size() >= Math.min(Lanes.BUDGET / Lanes.UPDATE / periods, MAX_BUFFERED_ROWS / board.shards())) {
            send(buffer);
        }
    }

    /** Returns when every row has been applied. */
    public void finish() {
        buffers.stream().filter(buffer -> !buffer.rows.isEmpty()).forEach(this::send);
        inFlight.forEach(Patience::await);
    }

    private void send(Buffer buffer) {
        Patience.await(buffer.lastStep);
        if (inFlight.size() == STEPS_IN_FLIGHT) {
            Patience.await(inFlight.remove());
        }
        List<Submission> rows = buffer.rows;
        long before = buffer.sent;
        buffer.rows = new ArrayList<>(rows.size());
        buffer.sent += rows.size();
        buffer.lastStep =
                CompletableFuture.runAsync(() -> sender.send(buffer.shard, rows, before), Thread::startVirtualThread);
        inFlight.add(buffer.lastStep);
    }

    /** Waits for the steps that a failure left under way. */
    @Override
    public void close() {
        inFlight.forEach(step -> step.handle((_, _) -> true).join());
    }
}
