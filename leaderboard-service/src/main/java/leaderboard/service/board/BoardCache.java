package leaderboard.service.board;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;
import leaderboard.archive.board.StoredBoards;
import leaderboard.core.board.Board;
import leaderboard.core.board.Names;
import leaderboard.core.concurrent.Futures;
import leaderboard.core.concurrent.SharedFetches;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.Chunks;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.shard.LiveStore;
import leaderboard.shard.catalog.Catalog;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/** The boards as this instance last saw them in Redis's catalogue, which is restored from MySQL if it is lost. */
@Component
final class BoardCache {
    private static final Logger LOG = LoggerFactory.getLogger(BoardCache.class);
    private static final int CACHED = 20_000;

    private final Catalog catalog;
    private final LiveStore store;
    private final StoredBoards stored;
    private final Clock clock;
    private final Cache<String, Board> cache =
            Caffeine.newBuilder().maximumSize(CACHED).build();
    private final SharedFetches<List<String>, Void, List<Board>> loads = new SharedFetches<>();
    private final ReentrantLock restoring = new ReentrantLock();
    private final AtomicLong restores = new AtomicLong();

    BoardCache(Catalog catalog, LiveStore store, StoredBoards stored, Clock clock) {
        this.catalog = catalog;
        this.store = store;
        this.stored = stored;
        this.clock = clock;
        catalog.checkFormat();
    }

    /** Possibly out of date. */
    Board cached(String name) {
        Board board = cache.getIfPresent(name);
        return board == null ? current(name) : board;
    }

    Board current(String name) {
        return find(Names.stored(name)).orElseThrow(() -> notFound(name));
    }

    Optional<Board> find(String name) {
        Optional<Board> board = load(List.of(name)).stream().findFirst();
        board.ifPresentOrElse(found -> cache.put(name, found), () -> cache.invalidate(name));
        return board;
    }

    List<Board> list(String after, int limit, Predicate<String> filter) {
        restoreIfLost();
        List<String> names = new ArrayList<>();
        String from = after;
        while (names.size() < limit) {
            List<String> page = catalog.names(from, Math.clamp(limit, 100, 1000));
            if (page.isEmpty()) {
                break;
            }
            page.stream().filter(filter).limit(limit - names.size()).forEach(names::add);
            from = page.getLast();
        }
        return Chunks.of(names, 100).stream()
                .flatMap(chunk -> load(chunk).stream())
                .toList();
    }

    List<Board> inGame(String game) {
        restoreIfLost();
        return Chunks.of(catalog.namesInGame(game), 100).stream()
                .flatMap(chunk -> load(chunk).stream())
                .filter(board -> board.definition().game().equals(game))
                .toList();
    }

    /** Builds the catalogue and the index of periods again if Redis is new or has lost them. */
    void restoreIfLost() {
        if (catalog.isWhole()) {
            return;
        }
        if (!lock()) {
            throw Problem.Code.UNAVAILABLE.because("The list of boards is being restored to Redis; try again");
        }
        try {
            if (!catalog.isWhole()) {
                restore();
            }
        } finally {
            restoring.unlock();
        }
    }

    long restores() {
        return restores.get();
    }

    static Problem notFound(String name) {
        return Problem.Code.BOARD_NOT_FOUND.because(
                "There is no board '" + name + "'; create it with PUT /v1/boards/" + name);
    }

    private boolean lock() {
        try {
            return restoring.tryLock(2, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            throw Futures.interrupted(e);
        }
    }

    private void restore() {
        String deletions = catalog.deletions();
        List<Board> all;
        try {
            all = stored.ready();
        } catch (DataAccessException e) {
            // A batch fails each item with its board's problem, and so needs this as one.
            throw StoreFailures.toProblem(e).orElseThrow();
        }
        for (Board board : all) {
            catalog.put(board, deletions);
            store.of(board).index().restore(Times.now(clock));
        }
        catalog.markWhole();
        if (!all.isEmpty()) {
            restores.incrementAndGet();
            LOG.warn("Redis had lost the catalogue; restored {} boards from MySQL", all.size());
        }
    }

    private List<Board> load(List<String> names) {
        try {
            // After a change every request under way comes here at once, so they share the read.
            return loads.get(names, () -> catalog.find(names));
        } catch (Refusal refusal) {
            refusal.expect(Refusal.Reason.UNCATALOGUED);
            restoreIfLost();
            return catalog.find(names);
        }
    }
}
