package leaderboard.shard.write;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import leaderboard.core.board.Board;
import leaderboard.core.concurrent.Futures;
import leaderboard.core.concurrent.InFlight;
import leaderboard.core.score.Submission;
import leaderboard.shard.batch.Cost;
import leaderboard.shard.key.ShardRouter;

/**
 * Sends an import's rows to their shards in full-sized steps. Two steps are under way at a time: enough to keep Redis
 * busy while the next is put together, and few enough that a live request waits for no more than those.
 */
public final class ImportWriter implements AutoCloseable {
    private static final int STEPS_IN_FLIGHT = 2;

    /** Over all shards, so that memory does not depend on their number. */
    private static final int MAX_BUFFERED_ROWS = 10_000;

    /** Rows that are all for one shard, and how many of the file's rows for that shard come before them. */
    public record Step(List<Submission> rows, long rowsBefore, int shards) {}

    private final Board board;
    private final Consumer<Step> sender;
    private final List<Buffer> buffers;
    private final InFlight steps = new InFlight(STEPS_IN_FLIGHT);

    private static final class Buffer {

        List<Submission> rows = new ArrayList<>();
        long sent;
        CompletableFuture<?> lastStep = CompletableFuture.completedFuture(true);
    }

    /** The writer must be given all of the file's rows, in order, each time that the file is sent. */
    public ImportWriter(Board board, Consumer<Step> sender) {
        this.board = board;
        this.sender = sender;
        this.buffers = Stream.generate(Buffer::new).limit(board.shards()).toList();
    }

    public void add(Submission row) {
        Buffer buffer = buffers.get(ShardRouter.shardOf(row.player(), board.shards()));
        buffer.rows.add(row);
        int periods = row.period() != null
                ? 1
                : row.cadences() == null
                        ? board.definition().cadences().size()
                        : row.cadences().size();
        // A step must fit one script, in which a rolling window costs as much as two periods.
        periods += 2 * board.definition().windows().size();
        if (buffer.rows.size() >= Math.min(Cost.UPDATES_PER_STEP / periods, MAX_BUFFERED_ROWS / board.shards())) {
            send(buffer);
        }
    }

    /** Returns when every row has been applied. */
    public void finish() {
        buffers.stream().filter(buffer -> !buffer.rows.isEmpty()).forEach(this::send);
        steps.finish();
    }

    private void send(Buffer buffer) {
        Futures.await(buffer.lastStep);
        Step step = new Step(buffer.rows, buffer.sent, board.shards());
        buffer.rows = new ArrayList<>(step.rows.size());
        buffer.sent += step.rows.size();
        buffer.lastStep = steps.start(() -> sender.accept(step));
    }

    /** Waits for the steps that a failure left under way. */
    @Override
    public void close() {
        steps.close();
    }
}
