package leaderboard.core.ranking;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import leaderboard.core.value.PlayerId;

/** The entries of some players, such as friends, best first. Without {@code withRanks} nothing is counted, and all are unranked. */
public record LookupQuery(List<PlayerId> players, Ranking ranking, boolean withRanks) {

    public record Member(Ranked entry, long rankInGroup) {}

    /** Trimmed members come last, in the order that their scores give. */
    public record Result(Summary summary, List<Member> members, List<PlayerId> missing) {}

    public Result run(Standings standings) {
        List<PlayerId> distinct = players.stream().distinct().toList();
        if (!withRanks) {
            Standings.Entries entries = standings.entries(distinct);
            return result(
                    entries.summary().get(),
                    entries.byPlayer().values().stream().map(Ranked::unranked).collect(Collectors.toList()),
                    distinct.stream()
                            .filter(player -> !entries.byPlayer().containsKey(player))
                            .toList());
        }
        List<Window> windows = standings.players(distinct, 0, 0);
        List<Window> ranked = new ArrayList<>();
        List<Ranked> found = new ArrayList<>();
        List<PlayerId> missing = new ArrayList<>();
        for (int i = 0; i < distinct.size(); i++) {
            Window window = windows.get(i);
            if (window.entry() == null) {
                missing.add(distinct.get(i));
            } else if (window.exact()) {
                ranked.add(window);
            } else {
                found.add(Ranked.unranked(window.entry()));
            }
        }
        Summary summary =
                windows.isEmpty() ? standings.summary() : windows.getLast().summary();
        found.addAll(new Numbering(summary, ranking).players(standings, ranked));
        return result(summary, found, missing);
    }

    private Result result(Summary summary, List<Ranked> found, List<PlayerId> missing) {
        found.sort((one, other) ->
                one.hasRank() == other.hasRank() ? one.entry().compareTo(other.entry()) : one.hasRank() ? -1 : 1);

        RankCounter counter = new RankCounter();
        List<Member> members = new ArrayList<>(found.size());
        for (Ranked one : found) {
            counter.advance(one.entry());
            members.add(new Member(one, ranking == Ranking.COMPETITION ? counter.competition() : counter.ordinal()));
        }
        return new Result(summary, members, missing);
    }
}
