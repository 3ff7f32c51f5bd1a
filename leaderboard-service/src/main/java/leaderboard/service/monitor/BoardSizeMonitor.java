package leaderboard.service.monitor;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.ToDoubleFunction;
import leaderboard.core.board.Board;
import leaderboard.core.value.Problem;
import leaderboard.service.board.Boards;
import leaderboard.shard.LiveBoard;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Measures the boards in rotation, and publishes the sum of their latest measurements. Names go to the log and never
 * into a label.
 *
 * <p>Measuring costs one call to Redis for each shard of each live period, and each run adds
 * {@link #CALLS_PER_RUN} calls to a budget. A board is always measured whole, and if that overdraws the budget the next
 * runs do less. The average load is therefore the same with ten boards as with thousands.
 */
@Component
final class BoardSizeMonitor {
    static final int BOARDS_PER_RUN = 25;
    static final int CALLS_PER_RUN = 1250;
    private static final Logger LOG = LoggerFactory.getLogger(BoardSizeMonitor.class);

    private final Boards boards;

    private final MonitorSettings settings;
    private final NavigableMap<String, Footprint> measured = new ConcurrentSkipListMap<>();
    private volatile Footprint total = Footprint.EMPTY;
    private String last = "";
    private long budget;

    BoardSizeMonitor(Boards boards, MonitorSettings settings, MeterRegistry meters) {

        this.boards = boards;

        this.settings = settings;
        Gauge.builder("leaderboard.boards", measured::size)
                .description("Boards measured so far")
                .register(meters);
        gauge(meters, "boards.lost", "Boards of which Redis has lost a shard", Footprint::lost);
        gauge(meters, "live.members", "Entries in all live periods", Footprint::players);
        gauge(meters, "live.bytes", "Redis's estimate of the memory of those entries", Footprint::bytes);
        gauge(meters, "shard.largest.members", "Entries in the fullest shard", Footprint::largestPlayers);
        gauge(meters, "shard.largest.bytes", "Memory of the heaviest shard", Footprint::largestBytes);
        gauge(meters, "shard.skew", "The worst ratio of a period's fullest shard to its mean", Footprint::skew);
        gauge(meters, "shards.oversized", "Shards past the limit on members or size", Footprint::oversized);
    }

    private void gauge(MeterRegistry meters, String name, String meaning, ToDoubleFunction<Footprint> value) {
        Gauge.builder("leaderboard." + name, () -> value.applyAsDouble(total))
                .description(meaning)
                .register(meters);
    }

    synchronized void advance() {
        budget = Math.min(budget + CALLS_PER_RUN, CALLS_PER_RUN);
        try {
            for (Board board : next()) {
                if (budget <= 0) {
                    break;
                }
                // Boards whose names lie between the last one and this one have been deleted.
                measured.subMap(last, false, board.name(), false).clear();
                // Moves on first, so that a board that fails cannot keep the others from their turn.
                last = board.name();
                measure(board.name());
            }
        } finally {
            total = measured.values().stream().reduce(Footprint.EMPTY, Footprint::plus);
        }
    }

    private List<Board> next() {
        List<Board> some = boards.list(last, BOARDS_PER_RUN, _ -> true);
        if (!some.isEmpty()) {
            return some;
        }
        measured.tailMap(last, false).clear();
        last = "";
        some = boards.list(last, BOARDS_PER_RUN, _ -> true);
        if (some.isEmpty()) {
            measured.clear();
        }
        return some;
    }

    private void measure(String name) {
        Footprint found;
        try {
            found = boards.call(name, this::footprint);
        } catch (Problem problem) {
            switch (problem.code()) {
                case DATA_LOST -> {
                    found = Footprint.LOST;
                    boards.reportLost(name);
                }
                case BOARD_NOT_FOUND -> {
                    measured.remove(name);
                    return;
                }
                default -> throw problem;
            }
        }
        logNewTrouble(name, measured.getOrDefault(name, Footprint.EMPTY), found);
        measured.put(name, found);
    }

    private Footprint footprint(LiveBoard live) {
        Board board = live.board();
        budget -= board.shards();
        return live.periods()
                .sizes(_ -> {
                    budget -= board.shards();
                    return true;
                })
                .map(period -> Footprint.of(period, settings))
                .reduce(Footprint.EMPTY, Footprint::plus);
    }

    private static void logNewTrouble(String board, Footprint before, Footprint now) {
        if (now.lost() > before.lost()) {
            LOG.warn("Board {} has lost data in Redis", board);
        }
        if (now.oversized() > before.oversized()) {
            LOG.warn(
                    "Board {} has {} oversized shards, of up to {} members and {} bytes; its stats list them",
                    board,
                    now.oversized(),
                    now.largestPlayers(),
                    now.largestBytes());
        }
        if (now.isSkewed() && !before.isSkewed()) {
            LOG.warn("Board {} has uneven shards: one holds {}% of the mean", board, Math.round(100 * now.skew()));
        }
    }
}
