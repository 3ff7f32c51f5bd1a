package leaderboard.service.score;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import leaderboard.core.board.Board;
import leaderboard.core.order.Entry;
import leaderboard.core.period.Period;
import leaderboard.core.ranking.LookupQuery;
import leaderboard.core.ranking.Ranked;
import leaderboard.core.ranking.Ranking;
import leaderboard.core.ranking.Standings;
import leaderboard.core.ranking.Window;
import leaderboard.core.score.Outcome;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.service.board.Boards;
import leaderboard.service.ranking.PeriodReader;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;

/** The entries and ranks that replies need beyond what their writes returned: for duplicates, and for {@code ?rank=true}. */
public final class CurrentEntries {
    private final Map<Place, Found> found = new HashMap<>();

    private record Place(Board board, Period period) {}

    /** Some players of one period, and the entries that their submissions replaced. */
    private record Wanted(List<PlayerId> players, List<Entry> previous) {}

    private record Found(Map<PlayerId, Ranked> current, Map<Entry, Window> previous) {}

    private CurrentEntries() {}

    static CurrentEntries of(Boards boards, PeriodReader periods, List<Outcome> outcomes, boolean withRanks) {
        CurrentEntries entries = new CurrentEntries();
        wanted(outcomes, withRanks).forEach((place, wanted) -> {
            try {
                boards.handle(place.board)
                        .call(live -> periods.readIfThere(
                                live, place.period, standings -> read(standings, wanted, withRanks)))
                        .ifPresent(found -> entries.found.put(place, found));
            } catch (Problem | DataAccessException e) {
                // The scores have been recorded, and an error now would say that they were not. The reply goes without
                // these entries instead.
                entries.found.remove(place);
            }
        });
        return entries;
    }

    private static Map<Place, Wanted> wanted(List<Outcome> outcomes, boolean withRanks) {
        Map<Place, Wanted> wanted = new HashMap<>();
        Function<Place, Wanted> in =
                place -> wanted.computeIfAbsent(place, _ -> new Wanted(new ArrayList<>(), new ArrayList<>()));
        for (Outcome outcome : outcomes) {
            if (outcome
                    instanceof Outcome.Duplicate(Board board, PlayerId player, List<Period> original, List<Period> _)) {
                original.forEach(
                        period -> in.apply(new Place(board, period)).players.add(player));
            } else if (withRanks
                    && outcome instanceof Outcome.Taken(Board board, PlayerId player, List<Outcome.Change> changes)) {
                for (Outcome.Change change : changes) {
                    if (change.entry() != null) {
                        in.apply(new Place(board, change.period())).players.add(player);
                    }
                    if (change.previous() != null) {
                        in.apply(new Place(board, change.period())).previous.add(change.previous());
                    }
                }
            }
        }
        return wanted;
    }

    private static Found read(Standings standings, Wanted wanted, boolean withRanks) {
        Map<PlayerId, Ranked> current = new LookupQuery(wanted.players, Ranking.ORDINAL, withRanks)
                .run(standings).members().stream()
                        .map(LookupQuery.Member::entry)
                        .collect(Collectors.toMap(one -> one.entry().player(), one -> one));
        Iterator<Window> places = standings
                .places(wanted.previous.stream().map(Entry::boundBefore).toList())
                .iterator();
        Map<Entry, Window> previous = new HashMap<>();
        wanted.previous.forEach(entry -> previous.put(entry, places.next()));
        return new Found(current, previous);
    }

    public @Nullable Ranked get(Board board, Period period, PlayerId player) {
        Found some = found.get(new Place(board, period));
        return some == null ? null : some.current.get(player);
    }

    /** The rank that a player's earlier entry has among the other players as they are now; 0 if it has none. */
    public long previousRank(Board board, Period period, Entry previous) {
        Found some = found.get(new Place(board, period));
        Ranked current = get(board, period, previous.player());
        if (some == null || current == null) {
            return 0;
        }
        Window place = some.previous.get(previous);
        if (place == null || current.entry().equals(previous)) {
            return current.rank();
        }
        boolean countedItself = current.hasRank() && current.entry().isBefore(previous.boundBefore());
        return place.exact() ? Math.max(1, place.position() + (countedItself ? 0 : 1)) : 0;
    }
}
