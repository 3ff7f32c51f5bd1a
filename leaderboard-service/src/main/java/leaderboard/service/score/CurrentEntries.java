package leaderboard.service.score;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.ranking.LookupQuery;
import leaderboard.core.ranking.Ranked;
import leaderboard.core.ranking.Ranking;
import leaderboard.core.ranking.Standings;
import leaderboard.core.score.Outcome;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.service.board.Boards;
import leaderboard.service.ranking.PeriodReader;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;

/** The entries and ranks that replies need beyond what their writes returned: for duplicates, and for {@code ?rank=true}. */
public final class CurrentEntries {
    private final Map<Place, Map<PlayerId, Ranked>> found = new HashMap<>();

    private record Place(Board board, Period period) {}

    private CurrentEntries() {}

    static CurrentEntries of(Boards boards, PeriodReader periods, List<Outcome> outcomes, boolean withRanks) {
        Map<Place, List<PlayerId>> wanted = new HashMap<>();
        for (Outcome outcome : outcomes) {
            if (outcome
                    instanceof Outcome.Duplicate(Board board, PlayerId player, List<Period> original, List<Period> _)) {
                original.forEach(period -> want(wanted, board, period, player));
            } else if (withRanks
                    && outcome instanceof Outcome.Taken(Board board, PlayerId player, List<Outcome.Change> changes)) {
                changes.stream()
                        .filter(change -> change.entry() != null)
                        .forEach(change -> want(wanted, board, change.period(), player));
            }
        }
        CurrentEntries entries = new CurrentEntries();
        wanted.forEach((place, players) -> {
            try {
                boards.handle(place.board)
                        .call(live -> periods.readIfThere(
                                live, place.period, standings -> read(standings, players, withRanks)))
                        .ifPresent(ranked -> entries.found.put(
                                place,
                                ranked.stream()
                                        .collect(Collectors.toMap(
                                                one -> one.entry().player(), one -> one))));
            } catch (Problem | DataAccessException e) {
                // The scores have been recorded, and an error now would say that they were not. The reply goes without
                // these entries instead.
                entries.found.remove(place);
            }
        });
        return entries;
    }

    private static List<Ranked> read(Standings standings, List<PlayerId> players, boolean withRanks) {
        return withRanks
                ? new LookupQuery(players, Ranking.ORDINAL)
                        .run(standings).members().stream()
                                .map(LookupQuery.Member::entry)
                                .toList()
                : standings.entries(players).values().stream()
                        .map(Ranked::unranked)
                        .toList();
    }

    private static void want(Map<Place, List<PlayerId>> wanted, Board board, Period period, PlayerId player) {
        wanted.computeIfAbsent(new Place(board, period), _ -> new ArrayList<>()).add(player);
    }

    public @Nullable Ranked get(Board board, Period period, PlayerId player) {
        return found.getOrDefault(new Place(board, period), Map.of()).get(player);
    }
}
