package leaderboard.service.journal;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.concurrent.atomic.LongAdder;
import leaderboard.archive.board.StoredBoards;
import leaderboard.archive.journal.BoardTasks;
import leaderboard.core.board.Board;
import leaderboard.core.board.Placement;
import leaderboard.core.store.ShardSize;
import leaderboard.service.board.Boards;
import leaderboard.shard.LiveBoard;
import leaderboard.shard.redis.Redis;
import org.springframework.stereotype.Component;

/** Asks for more shards for a board with {@code "shards": "auto"} when it has grown, or is busy on a cluster. It never asks for fewer. */
@Component
public final class AutoShards {
    private static final long PLAYERS_PER_SHARD = 2_000_000;
    private static final int CHANGES_PER_REVIEW = 10_000;
    private static final int BUSY_PER_SECOND = 1000;

    private final Boards boards;
    private final StoredBoards stored;
    private final BoardTasks tasks;
    private final Redis redis;
    private final Cache<Long, Activity> activity =
            Caffeine.newBuilder().maximumSize(20_000).build();

    private record Activity(long since, LongAdder changes) {}

    AutoShards(Boards boards, StoredBoards stored, BoardTasks tasks, Redis redis) {
        this.boards = boards;
        this.stored = stored;
        this.tasks = tasks;
        this.redis = redis;
    }

    /** Notes changes that this instance has made to a board. */
    void count(long board, long changes) {
        activity.get(board, _ -> new Activity(System.nanoTime(), new LongAdder()))
                .changes
                .add(changes);
    }

    /** Looks at the boards that have changed much since they were last looked at, so idle ones cost nothing. */
    public void reviewActive() {
        activity.asMap().forEach((board, seen) -> {
            if (seen.changes.sum() >= CHANGES_PER_REVIEW) {
                activity.invalidate(board);
                boolean busy = seen.changes.sum() * 1e9 / (double) (System.nanoTime() - seen.since) >= BUSY_PER_SECOND;
                stored.byIncarnation(board).ifPresent(found -> boards.run(found.name(), live -> review(live, busy)));
            }
        });
    }

    void review(LiveBoard live, boolean busy) {
        Board board = live.board();
        if (board.definition().storage().shards() == null) {
            long players = live.periods()
                    .sizes(_ -> true)
                    .mapToLong(period -> period.sum(ShardSize::players))
                    .max()
                    .orElse(0);
            int wanted =
                    wanted(board.shards(), players, busy ? redis.serverIds().size() : 1);
            if (wanted > board.shards()) {
                tasks.wantShards(board, wanted);
            }
        }
    }

    /** A board that has outgrown its shards gets at least half as many again, because each change copies all of it. */
    static int wanted(int shards, long players, int masters) {
        long bySize = players > shards * PLAYERS_PER_SHARD
                ? Math.max(Math.ceilDiv(players, PLAYERS_PER_SHARD), shards * 3L / 2)
                : shards;
        return (int) Math.min(Placement.MAX_SHARDS, Math.max(bySize, masters));
    }
}
