package leaderboard.core.ranking;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import leaderboard.core.board.Reward;
import leaderboard.core.order.Entry;
import org.jspecify.annotations.Nullable;

/** The entries that close the top so many percent of a period. */
public record PercentileQuery(List<BigDecimal> tops) {

    /** The entry is null in an empty period and below the cut-off. */
    public record Percentile(
            BigDecimal top, long rank, @Nullable Entry entry) {}

    public record Percentiles(Summary summary, List<Percentile> list) {}

    public Percentiles run(Standings standings) {
        Summary summary = standings.summary();
        List<Percentile> list = new ArrayList<>();
        for (BigDecimal top : tops) {
            long rank = Reward.rankAt(top, summary.total());
            List<Entry> rows = rank == 0 ? List.of() : standings.at(rank - 1, 1).rows();
            list.add(new Percentile(top, rank, rows.isEmpty() ? null : rows.getFirst()));
        }
        return new Percentiles(summary, list);
    }
}
