package leaderboard.service.file;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import leaderboard.core.period.Period;
import leaderboard.core.score.ImportRun;

/** Counts the rows that address each period. A file may span millions of minutes, so only the first periods count. */
final class PeriodTally {
    static final int MAX_PERIODS = 1000;

    private static final ImportRun.PeriodCounts NONE = new ImportRun.PeriodCounts(0, 0);

    private final Map<String, Count> counts = new HashMap<>();
    private boolean overflowed;

    private static final class Count {
        final Period period;
        long rows;

        Count(Period period) {
            this.period = period;
        }
    }

    void add(List<Period> addressed) {
        for (Period period : addressed) {
            Count count = counts.get(period.name());
            if (count == null && counts.size() == MAX_PERIODS) {
                overflowed = true;
                continue;
            }
            if (count == null) {
                count = new Count(period);
                counts.put(period.name(), count);
            }
            count.rows++;
        }
    }

    /** Whether the file has more periods than were counted. */
    boolean overflowed() {
        return overflowed;
    }

    List<Period> periods() {
        return counts.values().stream().map(count -> count.period).toList();
    }

    /** By cadence and then by time. A row that a period neither took nor rejected found it closed. */
    List<ImportResult.PeriodResult> results(Map<String, ImportRun.PeriodCounts> outcomes) {
        return counts.values().stream()
                .sorted(Comparator.comparing(
                        count -> count.period,
                        Comparator.comparing(Period::cadence).thenComparingLong(Period::start)))
                .map(count -> {
                    ImportRun.PeriodCounts outcome = outcomes.getOrDefault(count.period.name(), NONE);
                    long closed = count.rows - outcome.applied() - outcome.rejected();
                    return new ImportResult.PeriodResult(count.period.name(), outcome.applied(), closed);
                })
                .toList();
    }
}
