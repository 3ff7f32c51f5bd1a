package leaderboard.api.score;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.period.Period;
import leaderboard.shard.ranking.GroupQuery;
import leaderboard.shard.ranking.Periods;
import leaderboard.shard.ranking.Ranked;
import leaderboard.shard.ranking.Ranking;
import leaderboard.shard.ranking.Standings;
import leaderboard.shard.submit.Outcome;
import leaderboard.shard.value.PlayerId;
import leaderboard.shard.value.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;

/** The entries and ranks that replies need beyond what their writes returned: for duplicates, and for {@code ?rank=true}. */
final class CurrentEntries {
    private final Map<Place, Map<PlayerId, Ranked>> found = new HashMap<>();

    private record Place(Board board, Period period) {}

    private CurrentEntries() {}

    static CurrentEntries of(Boards boards, Periods periods, List<Outcome> outcomes, boolean withRanks) {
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
                boards.withSame(
                                place.board,
                                board -> periods.readIfThere(
                                        board, place.period, standings -> read(standings, players, withRanks)))
                        .ifPresent(ranked -> entries.found.put(
                                place,
                                ranked.stream()
                                        .collect(Collectors.toMap(
                                                one -> one.entry().player(), one -> one))));
            } catch (Problem | DataAccessException e) {
                // The scores are recorded. An error now would say that they were not, so the reply goes without these.
                entries.found.remove(place);
            }
        });
        return entries;
    }

    private static List<Ranked> read(Standings standings, List<PlayerId> players, boolean withRanks) {
        return withRanks
                ? new GroupQuery(players, Ranking.ORDINAL)
                        .run(standings).members().stream()
                                .map(GroupQuery.Member::entry)
                                .toList()
                : standings.entries(players).values().stream()
                        .map(Ranked::unranked)
                        .toList();
    }

    private static void want(Map<Place, List<PlayerId>> wanted, Board board, Period period, PlayerId player) {
        wanted.computeIfAbsent(new Place(board, period), _ -> new ArrayList<>()).add(player);
    }

    @Nullable
    Ranked get(Board board, Period period, PlayerId player) {
        return found.getOrDefault(new Place(board, period), Map.of()).get(player);
    }
}
