package leaderboard.core.ranking;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import leaderboard.core.board.League;
import leaderboard.core.group.Group;
import leaderboard.core.group.GroupTotals;
import leaderboard.core.group.Memberships;
import leaderboard.core.order.Entry;
import leaderboard.core.order.Layout;
import leaderboard.core.value.PlayerId;
import org.jspecify.annotations.Nullable;

/**
 * The entries of one period, wherever they are stored. Positions count from 0 in rank order, over ranked entries only.
 * A period that nobody scored in has no entries and is no error. Once a live period has left Redis its methods
 * throw {@code PeriodGone}, and the query starts again on the archive.
 */
public interface Standings {

    /** Up to {@code before} entries before the bound and {@code after} entries from it on; fewer only at the ends. */
    Window around(String bound, int before, int after);

    /** The window with no rows at each of these bounds, in the order given. */
    default List<Window> places(List<String> bounds) {
        return bounds.stream().map(bound -> around(bound, 0, 0)).toList();
    }

    /** For each of these ranked entries, in the order given, how many entries have a better score or subscores. */
    List<Long> countBetter(List<Entry> entries);

    /** Up to {@code limit} entries from a position on; none past the end. */
    Window at(long position, int limit);

    /**
     * The window at each player's entry, in the order given; {@code after} counts that entry too. A player who has no
     * entry, or a trimmed one, gets no rows.
     */
    List<Window> players(List<PlayerId> players, int before, int after);

    /** Asking for the summary is refused while a seal is half done, which does not matter to a caller who wants only the entries. */
    record Entries(Supplier<Summary> summary, Map<PlayerId, Entry> byPlayer) {}

    /** The entries of those players who have one, which costs less than their ranks. */
    Entries entries(List<PlayerId> players);

    /** The window with no rows just after all who share the score and subscores of a ranked entry at this position. */
    default Window endOfTie(Entry entry, long position) {
        return around(entry.boundAfterTies(), 0, 0);
    }

    /** The metadata of those players who have any, as JSON. */
    Map<PlayerId, String> metadata(List<PlayerId> players);

    /** The groups of those players' entries that have any. */
    Map<PlayerId, Memberships> groups(List<PlayerId> players);

    /** The same period with only the entries of one group. All of them are ranked, and their rewards are the group's. */
    Standings within(Group group);

    /** The league that the period is played in, if any. */
    @Nullable
    League league();

    /** The groups of one name, whichever group these standings are within. */
    GroupTotals totals(String name);

    /** False only when no entry has metadata. */
    boolean hasMetadata();

    /**
     * Gives out the entries from the bound on, ranked or not, in no order. A player who has such an entry throughout is
     * given at least once, and perhaps again with a later score.
     *
     * @param sink also gets the entry's metadata as JSON, if that is asked for and it has any
     */
    void scan(String bound, boolean withMetadata, BiConsumer<Entry, @Nullable String> sink);

    default Summary summary() {
        return around(Layout.START, 0, 0).summary();
    }
}
