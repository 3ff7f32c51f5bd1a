package leaderboard.service.group;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import leaderboard.core.board.League;
import leaderboard.core.group.Group;
import leaderboard.core.group.GroupTotal;
import leaderboard.core.group.GroupTotals;
import leaderboard.core.group.Memberships;
import leaderboard.core.period.Period;
import leaderboard.core.ranking.PageQuery;
import leaderboard.core.ranking.Ranked;
import leaderboard.core.ranking.Ranking;
import leaderboard.core.ranking.Standings;
import leaderboard.core.ranking.Summary;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.service.board.BoardHandle;
import leaderboard.service.board.Boards;
import leaderboard.service.board.StoreFailures;
import leaderboard.service.journal.JournalBuffer;
import leaderboard.service.ranking.DocumentReader;
import leaderboard.service.ranking.Documents;
import leaderboard.service.ranking.Include;
import leaderboard.service.ranking.PeriodReader;
import leaderboard.service.ranking.ReadRequest;
import leaderboard.service.ranking.ViewerReads;
import leaderboard.shard.LiveBoard;
import org.springframework.stereotype.Component;

/** Moves players between groups, and reads the groups' totals and a player's division. */
@Component
public final class Groups {
    private final Boards boards;
    private final ViewerReads reads;
    private final PeriodReader periods;
    private final DocumentReader documents;
    private final Seating seating;
    private final JournalBuffer journal;
    private final Clock clock;

    Groups(
            Boards boards,
            ViewerReads reads,
            PeriodReader periods,
            DocumentReader documents,
            Seating seating,
            JournalBuffer journal,
            Clock clock) {
        this.boards = boards;
        this.reads = reads;
        this.periods = periods;
        this.documents = documents;
        this.seating = seating;
        this.journal = journal;
        this.clock = clock;
    }

    /** Some groups of one name. The summary counts groups in place of players, and the scores have the board's {@code decimals}. */
    public record Totals(Summary summary, List<GroupTotal> entries, int decimals) {}

    /** A division, whose own summary this is. */
    public record Division(
            Summary summary, String name, League.Moves moves, List<Ranked> entries, Documents documents) {}

    /** Returns the player's groups afterwards. Safe to repeat. */
    public Memberships join(String name, PlayerId player, Memberships sent) {
        journal.requireRoom();
        BoardHandle board = boards.handle(boards.current(name));
        Memberships groups = board.call(live -> {
            live.records().requireCurrent();
            live.board().definition().groups().require(sent);
            return live.memberships().join(player, sent);
        });
        StoreFailures.afterPartialChange(
                () -> board.run(live -> live.memberships().moveEntries(player, Times.now(clock))));
        return groups;
    }

    public Totals totals(ReadRequest request, String name, Function<GroupTotals, List<GroupTotal>> select) {
        return reads.call(
                request.board(),
                request.viewer(),
                live -> periods.read(live, period(live, request), standings -> {
                    Summary summary = standings.summary();
                    if (!live.board().definition().groups().totals().getOrDefault(name, false)) {
                        throw Problem.Code.NOT_FOUND.because("The board has no groups named " + Problem.quote(name)
                                + " with totals; set groups.NAME.totals in its definition");
                    }
                    GroupTotals totals = standings.totals(name);
                    return new Totals(
                            summary.ofTotals(totals.size()),
                            select.apply(totals),
                            live.board().layout().decimals());
                }));
    }

    /** Empty until the player is seated. */
    public Optional<Division> division(
            ReadRequest request, PlayerId player, Include include, LongConsumer reserveHeap) {
        return reads.call(request.board(), request.viewer(), live -> {
            Period period = period(live, request);
            Supplier<Optional<Division>> read = () ->
                    periods.read(live, period, standings -> division(live, standings, player, include, reserveHeap));
            return read.get().or(() -> {
                seating.hurry(live, period);
                return read.get();
            });
        });
    }

    private Optional<Division> division(
            LiveBoard live, Standings standings, PlayerId player, Include include, LongConsumer reserveHeap) {
        String name = standings
                .groups(List.of(player))
                .getOrDefault(player, Memberships.NONE)
                .valueOf(Group.DIVISION);
        League league = standings.league();
        if (league == null) {
            throw Problem.Code.NOT_FOUND.because("This period has no league; set one in its cadence's settings");
        }
        Group group = new Group(Group.DIVISION, name);
        if (group.equals(League.WAITING)
                && !standings.entries(List.of(player)).byPlayer().isEmpty()) {
            return Optional.empty();
        }
        reserveHeap.accept(include.heap(live.board().layout(), league.size()));
        Standings inside = standings.within(group);
        PageQuery.Page page = top(live, inside, league.size());
        if (page.next() != null) {
            // The league's size has been lowered since this division filled.
            page = top(live, inside, (int) page.summary().total());
        }
        if (page.entries().stream().noneMatch(one -> one.entry().player().equals(player))) {
            throw Problem.Code.PLAYER_NOT_FOUND.because(
                    "player " + Problem.quote(player) + " has no entry in the league of "
                            + page.summary().period().name());
        }
        return Optional.of(new Division(
                page.summary(),
                name,
                league.moves(name, page.entries().size()),
                page.entries(),
                documents.read(live, inside, include, page.summary(), page.entries(), Ranking.ORDINAL)));
    }

    private static PageQuery.Page top(LiveBoard live, Standings standings, int limit) {
        return new PageQuery(
                        live.board().layout(), PageQuery.Filter.NONE, new PageQuery.Offset(0), limit, Ranking.ORDINAL)
                .run(standings);
    }

    private Period period(LiveBoard live, ReadRequest request) {
        return live.board().period(request.period(), Times.now(clock));
    }
}
