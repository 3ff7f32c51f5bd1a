package leaderboard.core.ranking;

import java.util.List;
import leaderboard.core.order.Layout;
import org.jspecify.annotations.Nullable;

/** The rank that a score would have, and with {@code around} the entries that would be on both sides of it. */
public record ScoreQuery(long score, @Nullable Integer around, Ranking ranking) {
    /** The rank and the neighbours are null below the cut-off of a trimmed period. */
    public record Place(
            Summary summary, @Nullable Long rank, @Nullable List<Ranked> neighbours) {}

    public Place run(Standings standings, Layout layout) {
        int side = around == null ? 0 : around;
        // Near an end of the list, the other side makes up the number.
        Window window = standings.around(layout.boundBefore(score), 2 * side, 2 * side);
        if (!window.exact()) {
            return new Place(window.summary(), null, null);
        }
        return new Place(
                window.summary(),
                window.position() + 1,
                around == null
                        ? null
                        : new Numbering(window.summary(), ranking).rows(standings, window.centred(side, side)));
    }
}
