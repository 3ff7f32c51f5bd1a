package leaderboard.service.file;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.score.CheckedSubmission;
import leaderboard.core.score.ImportRun;
import leaderboard.core.score.Submission;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Times;
import leaderboard.service.ranking.PeriodReader;
import leaderboard.shard.LiveBoard;

/** What applying a file now would give. It knows closed periods and bans, but not which sums would overflow. */
final class Forecast {
    private static final int SAMPLE_ROWS = 10;
    private static final int MAX_BANS = 10_000;

    private final Board board;
    private final long now;
    private final Set<PlayerId> banned;

    /** For the periods that the result lists. The clock alone speaks for any others. */
    private final Map<String, Boolean> open = new HashMap<>();

    private final Map<String, ImportRun.PeriodCounts> counts = new HashMap<>();
    private long closed;
    private long rejected;

    Forecast(LiveBoard live, ImportOptions options, CheckedRows rows, PeriodReader periods, long now) {
        this.board = live.board();
        this.now = now;
        banned = new HashSet<>(live.bans().list("", MAX_BANS));
        rows.periods().periods().forEach(period -> open.put(period.name(), takesScores(periods, live, period, now)));
        rows.forEach((row, _) -> count(options.submission(row, now)));
    }

    /** By the clock, and then by the stores, which know of a period that was closed by hand. */
    static boolean takesScores(PeriodReader periods, LiveBoard live, Period period, long now) {
        return live.board().state(period, now).takesScores()
                && periods.state(live, period).takesScores();
    }

    private void count(Submission row) {
        int refused = banned.contains(row.player()) ? 1 : 0;
        boolean late = false;
        for (Period period : CheckedSubmission.checkRow(board, row, now)) {
            if (!board.takes(period, row.time(), now) || !open.getOrDefault(period.name(), true)) {
                late = true;
            } else if (open.containsKey(period.name())) {
                counts.merge(
                        period.name(),
                        new ImportRun.PeriodCounts(1 - refused, refused),
                        (sum, one) -> new ImportRun.PeriodCounts(
                                sum.applied() + one.applied(), sum.rejected() + one.rejected()));
            }
        }
        rejected += refused;
        closed += late && refused == 0 ? 1 : 0;
    }

    ImportRun.Progress progress() {
        return new ImportRun.Progress(0, closed, rejected);
    }

    Map<String, ImportRun.PeriodCounts> periods() {
        return counts;
    }

    /** The first rows as they were understood. */
    static List<ImportResult.SampleRow> sample(CheckedRows rows) {
        List<ImportResult.SampleRow> sample = new ArrayList<>();
        rows.forEach((row, number) -> {
            if (number < SAMPLE_ROWS) {
                Submission.Extras extras = row.extras();
                sample.add(new ImportResult.SampleRow(
                        row.player().toString(),
                        row.score().stripTrailingZeros(),
                        Times.formatOrNull(row.at()),
                        Times.formatOrNull(extras.tieTime()),
                        plain(extras.subscores()),
                        extras.component(),
                        plain(extras.components()),
                        extras.metadata(),
                        extras.groups().json()));
            }
        });
        return sample;
    }

    private static Map<String, BigDecimal> plain(Map<String, BigDecimal> parts) {
        Map<String, BigDecimal> plain = new TreeMap<>(parts);
        plain.replaceAll((_, value) -> value.stripTrailingZeros());
        return plain;
    }
}
