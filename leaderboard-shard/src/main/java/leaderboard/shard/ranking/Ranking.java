package leaderboard.shard.ranking;

import java.util.ArrayList;
import java.util.List;
import leaderboard.shard.order.Entry;

/** How entries that share a score and subscores are numbered. */
public enum Ranking {
    /** 1, 2, 3, 4: the tie-break decides. */
    ORDINAL,
    /** 1, 2, 2, 4. */
    COMPETITION;

    /** Numbers a window's rows. Only the first can need a count, since its tie group may start before the window. */
    List<Ranked> number(Standings standings, Window window) {
        List<Entry> rows = window.rows();
        List<Ranked> ranked = new ArrayList<>(rows.size());
        long rank = 1;
        for (int i = 0; i < rows.size(); i++) {
            long ordinal = window.first() + i + 1;
            if (this == ORDINAL || (i > 0 && !rows.get(i).tiesWith(rows.get(i - 1)))) {
                rank = ordinal;
            } else if (i == 0 && ordinal > 1) {
                rank = shared(standings.countBetter(rows.subList(0, 1)).getFirst(), ordinal);
            }
            ranked.add(new Ranked(rows.get(i), ordinal, rank));
        }
        return ranked;
    }

    /** Writes between the two counts could otherwise put a shared rank after the ordinal one. */
    static long shared(long better, long ordinal) {
        return Math.min(better + 1, ordinal);
    }
}
