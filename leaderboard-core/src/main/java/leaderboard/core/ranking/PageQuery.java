package leaderboard.core.ranking;

import java.util.List;
import java.util.function.IntPredicate;
import leaderboard.core.board.Reward;
import leaderboard.core.order.Entry;
import leaderboard.core.order.Layout;
import leaderboard.core.order.Order;
import leaderboard.core.value.Problem;
import org.jspecify.annotations.Nullable;

/** A page of the list, or of the part of it that a score range or a reward selects. Ranks are board-wide. */
public record PageQuery(Layout layout, Filter filter, Start start, int limit, Ranking ranking) {

    /** Scores are in units and inclusive. */
    public record Filter(
            @Nullable Long minScore,
            @Nullable Long maxScore,
            @Nullable String reward) {
        public static final Filter NONE = new Filter(null, null, null);
    }

    public sealed interface Start {}

    /** Counted within the filtered list. */
    public record Offset(long offset) implements Start {}

    /** The entries that follow a bound. A bound, unlike an offset, stays put when other players move. */
    public record After(String bound) implements Start {}

    /** The entries that lead up to a bound. */
    public record Before(String bound) implements Start {}

    /** {@code previous} and {@code next} are null where there is no more. */
    public record Page(
            Summary summary,
            List<Ranked> entries,
            @Nullable Before previous,
            @Nullable After next) {}

    /** What a filter selects: the positions from {@code from} up to {@code to}, and the bounds from low up to high. */
    private record Range(long from, long to, String low, String high) {
        boolean holds(long position, Entry entry) {
            return position >= from && position < to && !entry.isBefore(low) && entry.isBefore(high);
        }
    }

    public Page run(Standings standings) {
        Range range = range(standings);
        // One extra row on each side shows whether there is more.
        Window window = switch (start) {
            case Offset(long offset) -> {
                long skipped = range.low.isEmpty()
                        ? 0
                        : standings.around(range.low, 0, 0).position();
                long first = Math.max(range.from, skipped) + Math.min(offset, Long.MAX_VALUE / 2);
                Window found = offset == 0 && range.from <= skipped ? null : at(standings, first);
                // Writes between the two reads can push the list's start past that position.
                yield found == null
                                || found.rows().stream()
                                        .skip(found.rowsBefore())
                                        .limit(1)
                                        .anyMatch(row -> row.isBefore(range.low))
                        ? standings.around(range.low, 0, limit + 1)
                        : found;
            }
            case After(String bound) -> {
                Window found = standings.around(max(bound, range.low), 1, limit + 1);
                yield found.position() < range.from ? at(standings, range.from) : found;
            }
            case Before(String bound) -> {
                Window found = standings.around(min(bound, range.high), limit + 1, 1);
                yield found.position() > range.to ? upTo(standings, range.to) : found;
            }
        };
        return page(standings, window, range);
    }

    private Window at(Standings standings, long position) {
        long first = Math.max(0, position - 1);
        return placed(standings.at(first, limit + 2), position);
    }

    private Window upTo(Standings standings, long position) {
        return placed(standings.at(Math.max(0, position - limit - 1), limit + 2), position);
    }

    private static Window placed(Window window, long position) {
        long place = Math.clamp(
                position, window.first(), window.first() + window.rows().size());
        return new Window(window.summary(), null, place, true, window.first(), window.rows());
    }

    private Page page(Standings standings, Window window, Range range) {
        List<Entry> rows = window.rows();
        IntPredicate listed = i -> i >= 0 && i < rows.size() && range.holds(window.first() + i, rows.get(i));
        int from = window.rowsBefore();
        int to = from;
        if (start instanceof Before) {
            while (to - from < limit && listed.test(from - 1)) {
                from--;
            }
        } else {
            while (to - from < limit && listed.test(to)) {
                to++;
            }
        }
        return new Page(
                window.summary(),
                new Numbering(window.summary(), ranking)
                        .rows(standings, window.slice(window.first() + from, window.first() + to)),
                listed.test(from - 1)
                        ? new Before(
                                from < to
                                        ? rows.get(from).boundBefore()
                                        : rows.get(from - 1).boundAfter())
                        : null,
                listed.test(to)
                        ? new After(
                                from < to
                                        ? rows.get(to - 1).boundAfter()
                                        : rows.get(to).boundBefore())
                        : null);
    }

    private Range range(Standings standings) {
        Long best = layout.order() == Order.DESC ? filter.maxScore : filter.minScore;
        Long worst = layout.order() == Order.DESC ? filter.minScore : filter.maxScore;
        String low = best == null ? Layout.START : layout.boundBefore(best);
        String high = worst == null ? Layout.END : layout.boundAfter(worst);
        if (filter.reward == null) {
            return new Range(0, Long.MAX_VALUE, low, high);
        }
        Summary summary = standings.summary();
        long from = 0;
        for (Reward reward : summary.rewards().overall().list()) {
            long to = Math.max(from, reach(standings, reward, summary.total()));
            if (reward.name().equals(filter.reward)) {
                return new Range(from, to, low, high);
            }
            from = to;
        }
        throw Problem.invalid("reward " + Problem.quote(filter.reward)
                + " is not one of the period's rewards for this list, "
                + summary.rewards().overall().list().stream().map(Reward::name).toList());
    }

    /** How many entries from the top a reward reaches. One that is shared goes on to the end of its last rank's tie. */
    private static long reach(Standings standings, Reward reward, long total) {
        long last = Math.min(total, reward.lastRank(total));
        List<Entry> edge = reward.ties() == Reward.Ties.SHARE && last > 0
                ? standings.at(last - 1, 1).rows()
                : List.of();
        return edge.isEmpty()
                ? last
                : standings.around(edge.getFirst().boundAfterTies(), 0, 0).position();
    }

    private static String max(String one, String other) {
        return one.compareTo(other) > 0 ? one : other;
    }

    private static String min(String one, String other) {
        return one.compareTo(other) < 0 ? one : other;
    }
}
