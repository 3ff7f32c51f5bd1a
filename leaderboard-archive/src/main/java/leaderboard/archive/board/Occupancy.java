package leaderboard.archive.board;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import leaderboard.archive.sql.PeriodTable;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.Sizes;
import leaderboard.shard.period.Period;
import leaderboard.shard.value.Problem;
import org.springframework.stereotype.Component;

/** Looks for a board's entries in both stores. */
@Component
record Occupancy(Sizes sizes, PeriodTable periods) {
    /** More than a board can have of seasons. Of any other cadence, one period answers the question. */
    private static final int ENOUGH = 1001;

    /** Redis is asked first, because periods move from there to MySQL. */
    Optional<Period> firstWithEntries(Board board, Predicate<Period> filter) {
        return sizes.live(board, filter)
                .map(Sizes.PeriodSize::period)
                .findFirst()
                .or(() -> board.cadenceLabels().stream()
                        .flatMap(cadence -> periods.ofBoard(board.incarnation(), cadence + "%", ENOUGH).stream())
                        .map(row -> board.storedPeriod(row.name()))
                        .filter(Objects::nonNull)
                        .filter(filter)
                        .findFirst());
    }

    boolean isWhole(Board board) {
        try {
            sizes.live(board, _ -> true).forEach(_ -> {});
            return true;
        } catch (Problem problem) {
            problem.expect(Problem.Code.DATA_LOST);
            return false;
        }
    }
}
