package leaderboard.shard.catalog;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import leaderboard.shard.board.Board;
import leaderboard.shard.board.Names;
import leaderboard.shard.redis.Patience;
import leaderboard.shard.redis.Refusal;
import leaderboard.shard.redis.SharedFetches;
import leaderboard.shard.value.Chunks;
import leaderboard.shard.value.Problem;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * The boards, as this instance last saw them. Nothing tells an instance of a change: every script checks the version it
 * is given, and a refusal makes the instance load the board again. So a change holds everywhere once it has returned.
 */
@Component
public final class Boards {
    private static final Logger LOG = LoggerFactory.getLogger(Boards.class);
    private static final int CACHED = 20_000;

    /** Refusals that a definition can cause without a script having checked that it is current. */
    private static final Set<Problem.Code> DOUBTFUL = EnumSet.of(
            Problem.Code.INVALID_REQUEST,
            Problem.Code.PERIOD_NOT_FOUND,
            Problem.Code.PERIOD_CLOSED,
            Problem.Code.BOARD_CONFLICT,
            Problem.Code.DATA_LOST);

    private final Catalog catalog;
    private final PeriodIndex index;
    private final BoardSource source;
    private final Cache<String, Board> cache =
            Caffeine.newBuilder().maximumSize(CACHED).build();
    private final SharedFetches<List<String>, Void, List<Board>> loads = new SharedFetches<>();
    private final ReentrantLock rebuilding = new ReentrantLock();

    public Boards(Catalog catalog, PeriodIndex index, BoardSource source) {
        this.catalog = catalog;
        this.index = index;
        this.source = source;
    }

    /** Runs an action on the board, and again if the board turns out to have changed. It must be safe to repeat. */
    public <T extends @Nullable Object> T with(String name, Function<Board, T> action) {
        Board board = cached(name);
        Patience patience = new Patience();
        while (true) {
            try {
                return action.apply(board);
            } catch (Refusal refusal) {
                patience.after(refusal);
                Board refused = board;
                board = current(name);
                if (!board.equals(refused)) {
                    patience.progress();
                }
            } catch (Problem problem) {
                Board used = board;
                board = DOUBTFUL.contains(problem.code()) ? current(name) : used;
                if (board.equals(used)) {
                    throw problem;
                }
            }
        }
    }

    /** As {@link #with}, for an action with no result. */
    public void run(String name, Consumer<Board> action) {
        with(name, board -> {
            action.accept(board);
            return board;
        });
    }

    /** As {@link #with}, for one step of long work, which must not carry on into a new board of the same name. */
    public <T extends @Nullable Object> T withSame(Board started, Function<Board, T> step) {
        return with(started.name(), board -> {
            Board same = board.incarnation() == started.incarnation() ? board : current(started.name());
            if (same.incarnation() != started.incarnation()) {
                throw notFound(started.name());
            }
            return step.apply(same);
        });
    }

    /** As {@link #withSame}, for a step with no result. */
    public void runOnSame(Board started, Consumer<Board> step) {
        withSame(started, board -> {
            step.accept(board);
            return board;
        });
    }

    /** Possibly out of date. */
    public Board cached(String name) {
        Board board = cache.getIfPresent(name);
        return board == null ? current(name) : board;
    }

    public Board current(String name) {
        return find(Names.board(name)).orElseThrow(() -> notFound(name));
    }

    public Optional<Board> find(String name) {
        Optional<Board> board = load(List.of(name)).stream().findFirst();
        board.ifPresentOrElse(found -> cache.put(name, found), () -> cache.invalidate(name));
        return board;
    }

    /** Up to {@code limit} boards that pass the filter, in order of name, after the given name. */
    public List<Board> list(String after, int limit, Predicate<String> filter) {
        ensureCatalogued();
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

    /** Builds the catalogue and the index of periods again if Redis is new or has lost them. */
    public void ensureCatalogued() {
        if (catalog.isWhole()) {
            return;
        }
        if (!lock()) {
            throw Problem.Code.UNAVAILABLE.because("The list of boards is being restored to Redis; try again");
        }
        try {
            if (!catalog.isWhole()) {
                rebuild();
            }
        } catch (Refusal refusal) {
            throw refusal.toProblem();
        } finally {
            rebuilding.unlock();
        }
    }

    private boolean lock() {
        try {
            return rebuilding.tryLock(2, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            throw Patience.interrupted(e);
        }
    }

    private void rebuild() {
        String deletions = catalog.deletions();
        List<Board> all = source.all();
        for (Board board : all) {
            catalog.put(board, deletions);
            index.recover(board);
        }
        catalog.markWhole();
        if (!all.isEmpty()) {
            LOG.warn("Redis had lost the catalogue; restored {} boards from MySQL", all.size());
        }
    }

    private List<Board> load(List<String> names) {
        try {
            // After a change, every request under way comes here at once.
            return loads.get(names, () -> catalog.find(names));
        } catch (Refusal refusal) {
            refusal.expect(Refusal.Reason.UNCATALOGUED);
            ensureCatalogued();
            return catalog.find(names);
        }
    }

    public static Problem notFound(String name) {
        return Problem.Code.BOARD_NOT_FOUND.because(
                "There is no board '" + name + "'; create it with PUT /v1/boards/" + name);
    }
}
