package leaderboard.shard.ranking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import leaderboard.shard.value.PlayerId;

/** The entries of a group of players, such as friends, best first. */
public record GroupQuery(List<PlayerId> players, Ranking ranking) {

    public record Member(Ranked entry, int rankInGroup) {}

    /** Trimmed members come last, in the order that their scores give. */
    public record Group(Summary summary, List<Member> members, List<PlayerId> missing) {}

    public Group run(Standings standings) {
        List<PlayerId> distinct = players.stream().distinct().toList();
        List<Window> windows = standings.players(distinct, 0, 0);
        List<Ranked> found = new ArrayList<>();
        List<PlayerId> missing = new ArrayList<>();
        for (int i = 0; i < distinct.size(); i++) {
            Window window = windows.get(i);
            long ordinal = window.exact() ? window.position() + 1 : 0;
            if (window.entry() == null) {
                missing.add(distinct.get(i));
            } else {
                found.add(new Ranked(window.entry(), ordinal, ordinal));
            }
        }
        found.sort(Comparator.comparing((Ranked one) -> !one.hasRank()).thenComparing(Ranked::entry));
        Summary summary =
                windows.isEmpty() ? standings.summary() : windows.getLast().summary();
        return new Group(summary, number(standings, found), missing);
    }

    private List<Member> number(Standings standings, List<Ranked> found) {
        boolean shares = ranking == Ranking.COMPETITION;
        Iterator<Long> better = standings
                .countBetter(found.stream()
                        .filter(one -> shares && one.hasRank())
                        .map(Ranked::entry)
                        .toList())
                .iterator();
        List<Member> members = new ArrayList<>(found.size());
        for (Ranked one : found) {
            boolean tied = shares
                    && !members.isEmpty()
                    && members.getLast().entry().entry().tiesWith(one.entry());
            members.add(new Member(
                    better.hasNext()
                            ? new Ranked(one.entry(), one.ordinal(), Ranking.shared(better.next(), one.ordinal()))
                            : one,
                    tied ? members.getLast().rankInGroup() : members.size() + 1));
        }
        return members;
    }
}
