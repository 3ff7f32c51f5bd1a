package leaderboard.core.ranking;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import leaderboard.core.board.Reward;
import leaderboard.core.order.Entry;
import org.jspecify.annotations.Nullable;

/** Gives a period's entries their ranks and rewards. */
public final class Numbering {
    private final Ranking ranking;
    private final List<Reward> rewards;
    private final long[] lastRanks;

    /** Competition ranks cost a count of their own, so they are found only where they can show. */
    private final boolean needsCompetitionRanks;

    public Numbering(Summary summary, Ranking ranking) {
        this.ranking = ranking;
        rewards = summary.rewards().overall().list();
        lastRanks = rewards.stream()
                .mapToLong(reward -> reward.lastRank(summary.total()))
                .toArray();
        needsCompetitionRanks =
                ranking == Ranking.COMPETITION || summary.rewards().overall().shareTies();
    }

    /** Numbers a window's rows. Only the first can need a count, since its tie may start before the window. */
    List<Ranked> rows(Standings standings, Window window) {
        List<Entry> rows = window.rows();
        long first = window.first() + 1;
        boolean counts = needsCompetitionRanks && first > 1 && !rows.isEmpty();
        RankCounter counter = new RankCounter(
                first,
                counts ? competition(standings.countBetter(rows.subList(0, 1)).getFirst(), first) : first);
        List<Ranked> ranked = new ArrayList<>(rows.size());
        for (Entry row : rows) {
            ranked.add(next(counter, row));
        }
        return ranked;
    }

    /** Numbers the entry after the one that the counter had last. */
    public Ranked next(RankCounter counter, Entry entry) {
        counter.advance(entry);
        return ranked(entry, counter.ordinal(), counter.competition());
    }

    /** Numbers the players at whom these windows stand, in the same order. Each of them has a ranked entry. */
    List<Ranked> players(Standings standings, List<Window> windows) {
        List<Entry> entries = windows.stream()
                .map(window -> Objects.requireNonNull(window.entry()))
                .toList();
        List<Long> better = needsCompetitionRanks ? standings.countBetter(entries) : List.of();
        List<Ranked> ranked = new ArrayList<>(entries.size());
        for (int i = 0; i < entries.size(); i++) {
            long ordinal = windows.get(i).position() + 1;
            ranked.add(
                    ranked(entries.get(i), ordinal, better.isEmpty() ? ordinal : competition(better.get(i), ordinal)));
        }
        return ranked;
    }

    private Ranked ranked(Entry entry, long ordinal, long competition) {
        return new Ranked(
                entry, ranking == Ranking.COMPETITION ? competition : ordinal, rewardAt(ordinal, competition));
    }

    public @Nullable String rewardAt(long ordinal, long competition) {
        for (int i = 0; i < lastRanks.length; i++) {
            Reward reward = rewards.get(i);
            if ((reward.ties() == Reward.Ties.SHARE ? competition : ordinal) <= lastRanks[i]) {
                return reward.name();
            }
        }
        return null;
    }

    /** Writes between the two counts could otherwise put a competition rank after the ordinal one. */
    private static long competition(long better, long ordinal) {
        return Math.min(better + 1, ordinal);
    }
}
