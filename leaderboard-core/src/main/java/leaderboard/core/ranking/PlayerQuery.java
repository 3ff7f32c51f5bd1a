package leaderboard.core.ranking;

import java.util.List;
import java.util.Objects;
import leaderboard.core.order.Entry;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import org.jspecify.annotations.Nullable;

/** One player's place, and with {@code around} the entries on both sides of it. */
public record PlayerQuery(PlayerId player, @Nullable Integer around, Ranking ranking) {

    /**
     * {@code beaten} and {@code neighbours} are null for a trimmed player.
     *
     * @param beaten how many players rank strictly below; also null when trimmed players may share the rank
     */
    public record Standing(
            Summary summary,
            Ranked entry,
            @Nullable Long beaten,
            @Nullable List<Ranked> neighbours) {}

    public Standing run(Standings standings) {
        int side = around == null ? 0 : around;
        Window window = window(standings, side);
        if (window.exact()
                && side > 0
                && window.rows().size()
                        < Math.min(2L * side + 1, window.summary().ranked())) {
            window = window(standings, 2 * side);
        }
        Entry entry = Objects.requireNonNull(window.entry());
        Summary summary = window.summary();
        if (!window.exact()) {
            return new Standing(summary, Ranked.unranked(entry), null, null);
        }
        long ordinal = window.position() + 1;
        Numbering numbering = new Numbering(summary, ranking);
        List<Ranked> neighbours = side == 0 ? null : numbering.rows(standings, window.centred(side, side + 1));
        Ranked own = numbering.players(standings, List.of(window)).getFirst();
        Long beaten = summary.total() - ordinal;
        if (ranking == Ranking.COMPETITION) {
            Window tieEnd = standings.endOfTie(entry, window.position());
            beaten = tieEnd.exact() ? Math.max(0, summary.total() - Math.max(ordinal, tieEnd.position())) : null;
        }
        return new Standing(summary, own, beaten, around != null && side == 0 ? List.of(own) : neighbours);
    }

    private Window window(Standings standings, int side) {
        Window window = standings
                .players(List.of(player), side, side == 0 ? 0 : side + 1)
                .getFirst();
        if (window.entry() == null) {
            throw Problem.Code.PLAYER_NOT_FOUND.because("player " + Problem.quote(player) + " has no entry in "
                    + window.summary().period().name());
        }
        return window;
    }
}
