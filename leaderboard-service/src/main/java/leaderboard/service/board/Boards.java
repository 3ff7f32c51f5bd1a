package leaderboard.service.board;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import leaderboard.core.board.Board;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.Problem;
import leaderboard.shard.LiveBoard;
import leaderboard.shard.LiveStore;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Runs work on the current version of a board, and runs it again when a store refuses it. This is the only loop that
 * retries, and the only way for a use case to get a {@link LiveBoard}, so none can reach Redis without it.
 *
 * <p>Nothing tells an instance that a board has changed. Every script checks the version that it is given, and a refusal
 * makes the next attempt load the board again. A change therefore holds on all instances once its call has returned.
 * All work given to this class must be safe to repeat.
 */
@Component
public final class Boards {
    /** Problems that an old definition can cause before any script has checked the version. They stand only if it is current. */
    private static final Set<Problem.Code> MAY_COME_FROM_STALE_BOARD = EnumSet.of(
            Problem.Code.INVALID_REQUEST,
            Problem.Code.PERIOD_NOT_FOUND,
            Problem.Code.PERIOD_CLOSED,
            Problem.Code.BOARD_CONFLICT,
            Problem.Code.DATA_LOST);

    private final BoardCache cache;
    private final LiveStore store;
    private final Set<String> reported = ConcurrentHashMap.newKeySet();

    Boards(BoardCache cache, LiveStore store) {
        this.cache = cache;
        this.store = store;
    }

    /** One try at some work. The first uses cached boards, and a later one loads each board again when it is asked for. */
    public final class Attempt {
        private final RetryBackoff backoff;
        private final @Nullable Map<String, Board> before;
        private final Map<String, Board> used = new HashMap<>(2);

        private Attempt(RetryBackoff backoff, @Nullable Map<String, Board> before) {
            this.backoff = backoff;
            this.before = before;
        }

        public LiveBoard board(String name) {
            return store.of(used.computeIfAbsent(name, this::load));
        }

        /** Refuses this attempt if the board has changed since the attempt got it. A deleted board is a problem. */
        public void requireUnchanged(String name) {
            if (!cache.current(name).equals(used.get(name))) {
                throw new Refusal(Refusal.Reason.STALE);
            }
        }

        private Board load(String name) {
            if (before == null) {
                return cache.cached(name);
            }
            Board board = cache.current(name);
            if (!board.equals(before.getOrDefault(name, board))) {
                backoff.restart();
            }
            return board;
        }
    }

    /** Runs work that may concern several boards or none. A refusal that lasts becomes a problem. */
    public <T extends @Nullable Object> T retrying(Function<Attempt, T> work) {
        RetryBackoff backoff = new RetryBackoff();
        Attempt attempt = new Attempt(backoff, null);
        while (true) {
            try {
                return tryOnce(work, attempt);
            } catch (Refusal refusal) {
                backoff.pauseAfter(refusal);
                attempt = new Attempt(backoff, attempt.used);
            }
        }
    }

    public <T extends @Nullable Object> T call(String name, Function<LiveBoard, T> work) {
        return retrying(attempt -> work.apply(attempt.board(name)));
    }

    public void run(String name, Consumer<LiveBoard> work) {
        call(name, live -> {
            work.accept(live);
            return true;
        });
    }

    /** For work of many steps, which must not carry on into a new board of the same name. */
    public BoardHandle handle(Board board) {
        return new BoardHandle(this, board);
    }

    /** The board as it is now, for showing its definition. */
    public Board current(String name) {
        return retrying(_ -> cache.current(name));
    }

    public Optional<Board> find(String name) {
        return retrying(_ -> cache.find(name));
    }

    /** Up to {@code limit} boards that pass the filter, in order of name, after the given name. */
    public List<Board> list(String after, int limit, Predicate<String> filter) {
        return retrying(_ -> cache.list(after, limit, filter));
    }

    /** The boards of a game as they are now, in order of name. */
    public List<Board> inGame(String game) {
        return retrying(_ -> cache.inGame(game));
    }

    /** Restores the catalogue if Redis has lost it, and with it the queues from which the jobs read their work. */
    public void restoreIfLost() {
        retrying(_ -> {
            cache.restoreIfLost();
            return true;
        });
    }

    /** Has the board looked at, and rebuilt if it is lost. Work that fails for a loss does this by itself. */
    public void reportLost(String name) {
        reported.add(name);
    }

    /** The names of the boards that have been reported since this was last asked. */
    public List<String> takeReported() {
        List<String> names = List.copyOf(reported);
        names.forEach(reported::remove);
        return names;
    }

    /** How often this instance has restored the catalogue. */
    public long catalogueRestores() {
        return cache.restores();
    }

    private <T extends @Nullable Object> T tryOnce(Function<Attempt, T> work, Attempt attempt) {
        try {
            return work.apply(attempt);
        } catch (Problem problem) {
            if (MAY_COME_FROM_STALE_BOARD.contains(problem.code())) {
                attempt.used.keySet().forEach(attempt::requireUnchanged);
            }
            if (problem.code() == Problem.Code.DATA_LOST) {
                reported.addAll(attempt.used.keySet());
            }
            throw problem;
        }
    }
}
