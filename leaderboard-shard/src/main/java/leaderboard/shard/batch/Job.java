package leaderboard.shard.batch;

import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * One caller's requests of one kind, waiting to be sent.
 *
 * @param isBulk it is a step of bulk work, such as a large batch, and not a single request
 */
record Job<I, R>(Batch<I, R> batch, List<I> requests, int cost, boolean isBulk, CompletableFuture<List<R>> results) {}
