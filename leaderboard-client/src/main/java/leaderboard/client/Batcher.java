package leaderboard.client;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import leaderboard.client.reply.Receipt;

/**
 * Gathers submissions from any number of threads into batches.
 *
 * <p>Each player belongs to one of a few lanes, and a lane has one request under way at a time, which keeps a player's
 * submissions in order. There is no timer: what arrives during one request makes up the next, so a lone submission
 * leaves at once and batches grow with the load.
 *
 * <p>Futures are completed on the lanes' threads. Give slow callbacks an executor, and never wait for a future in one.
 */
public final class Batcher implements AutoCloseable {
    private final List<Lane> lanes;

    Batcher(Transport transport, int laneCount) {
        if (laneCount < 1) {
            throw new IllegalArgumentException("A batcher needs at least one lane");
        }
        lanes = Stream.generate(() -> Lane.start(transport)).limit(laneCount).toList();
    }

    /**
     * Queues a submission, and waits while its lane is full. The future fails with a {@link LeaderboardException} that
     * carries the submission. Cancelling the future does not take the submission back.
     *
     * @throws IllegalStateException if the batcher is closed
     */
    public CompletableFuture<Receipt> submit(Submission submission) {
        Lane lane = lanes.get(Math.floorMod(submission.player().hashCode(), lanes.size()));
        // A callback that waited for room could be waiting for its own thread.
        return lane.add(submission, !inCallback());
    }

    /** Waits until the future of every earlier submission is complete. Failures are reported only through the futures. */
    public void flush() {
        refuseCallback();
        lanes.stream().map(Lane::lastBatch).toList().forEach(CompletableFuture::join);
    }

    /** Takes no more submissions, and then flushes. An interrupt does not cut that short. */
    @Override
    public void close() {
        refuseCallback();
        lanes.forEach(Lane::close);
        flush();
    }

    private void refuseCallback() {
        if (inCallback()) {
            throw new IllegalStateException("A callback cannot wait for the batcher that runs it");
        }
    }

    private boolean inCallback() {
        for (Lane lane : lanes) {
            if (lane.isCurrentThread()) {
                return true;
            }
        }
        return false;
    }
}
