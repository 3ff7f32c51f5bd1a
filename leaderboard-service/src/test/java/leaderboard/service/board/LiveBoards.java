package leaderboard.service.board;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Clock;
import leaderboard.core.board.Board;
import leaderboard.core.board.DefinitionJson;
import leaderboard.core.concurrent.BackgroundThrottle;
import leaderboard.core.value.Json;
import leaderboard.shard.LiveStore;
import leaderboard.shard.batch.RequestBatchers;
import leaderboard.shard.catalog.Catalog;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.write.ScoreWriter;

/** Boards that exist only in a Redis, for tests of what needs no MySQL. The catalogue must be whole. */
public final class LiveBoards {
    public final Catalog catalog;
    public final Boards boards;

    public final LiveStore store;

    public LiveBoards(Redis redis) {
        MeterRegistry meters = new SimpleMeterRegistry();
        Clock clock = Clock.systemUTC();
        RequestBatchers batchers = new RequestBatchers(redis, new BackgroundThrottle(System::nanoTime), meters);
        catalog = new Catalog(redis);
        store = new LiveStore(redis, batchers, new ScoreWriter(redis, batchers, clock), clock, meters);
        boards = new Boards(new BoardCache(catalog, store, null, clock), store);
    }

    public Board create(String name, long incarnation, int shards) {
        Board board = new Board(
                name,
                incarnation,
                1,
                DefinitionJson.parse(name, Json.object().put("shards", shards)),
                Board.Condition.NORMAL);
        store.of(board).records().create();
        return publish(board);
    }

    /** Changes the board as another instance would, without telling {@link #boards}. */
    public Board publish(Board board) {
        catalog.markWhole();
        catalog.put(board, catalog.deletions());
        store.of(board).records().announceVersion();
        return board;
    }
}
