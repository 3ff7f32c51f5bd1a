package leaderboard.archive.copy;

import java.time.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import leaderboard.archive.journal.Lease;
import leaderboard.archive.sql.ChangeTable;
import leaderboard.archive.sql.EventTable;
import leaderboard.archive.sql.PeriodRow;
import leaderboard.archive.sql.PeriodTable;
import leaderboard.archive.sql.RewardChangeTable;
import leaderboard.archive.sql.StandingRow;
import leaderboard.archive.sql.StandingTable;
import leaderboard.core.board.Board;
import leaderboard.core.board.League;
import leaderboard.core.group.Memberships;
import leaderboard.core.period.Period;
import leaderboard.core.ranking.Summary;
import leaderboard.core.store.Event;
import leaderboard.core.store.RewardChange;
import leaderboard.core.store.WholeEntry;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Chunks;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Makes new revisions of archived periods. Each is a whole new copy, which is verified and then takes the old one's place in one commit. */
@Component
public final class Amendments {
    private static final int PLAYERS_PER_STEP = 1000;
    private static final int POSITIONS_PER_STEP = 10_000;

    private final PeriodTable periods;
    private final StandingTable standings;
    private final ChangeTable corrections;
    private final RewardChangeTable rewards;
    private final EventTable events;
    private final LeasedAttempts attempts;
    private final Copies copies;
    private final Clock clock;

    Amendments(
            PeriodTable periods,
            StandingTable standings,
            ChangeTable corrections,
            RewardChangeTable rewards,
            EventTable events,
            LeasedAttempts attempts,
            Copies copies,
            Clock clock) {
        this.periods = periods;
        this.standings = standings;
        this.corrections = corrections;
        this.rewards = rewards;
        this.events = events;
        this.attempts = attempts;
        this.copies = copies;
        this.clock = clock;
    }

    /**
     * What to change, besides applying the voids since the last revision.
     *
     * @param hides by player, true to disqualify and false to reinstate
     */
    public record Request(Period period, Map<PlayerId, Boolean> hides, boolean dryRun) {}

    /** The period's revision afterwards, or after a dry run the one that it would have, and the first of its changes. */
    public record Result(int revision, List<RewardChange> changes) {}

    /** The period must be archived. The new revision is published by statements that {@code commit} runs in its transaction. */
    public Result amend(Lease lease, Board board, Request request, Consumer<Runnable> commit) {
        int erasures =
                periods.erasures(board.incarnation(), request.period.name()).orElse(0);
        PeriodRow row = published(board, request.period);
        long old = Objects.requireNonNull(row.attempt());
        Summary before = row.summary(request.period);
        var revision = new RewardChangeTable.Revision(board.incarnation(), row.name(), row.revision() + 1);
        try (RevisedEntries entries = new RevisedEntries(standings, board.layout(), old, before)) {
            revise(board, request, old, entries);
            if (!entries.isChanged()) {
                return new Result(row.revision(), List.of());
            }
            return attempts.run(lease, attempt -> {
                Copy copy = copy(lease, attempt, row.frozenLeague(), entries);
                rewards.delete(revision);
                for (long first = 1;
                        first <= Math.max(before.total(), entries.total())
                                && !before.rewards().list().isEmpty();
                        first += POSITIONS_PER_STEP) {
                    rewards.addLosers(revision, old, attempt, first, first + POSITIONS_PER_STEP - 1);
                    rewards.addWinners(revision, old, attempt, first, first + POSITIONS_PER_STEP - 1);
                    rewards.addInGroups(revision, old, false, attempt, first, first + POSITIONS_PER_STEP - 1);
                    rewards.addInGroups(revision, attempt, true, old, first, first + POSITIONS_PER_STEP - 1);
                }
                Result result = new Result(revision.number(), rewards.page(revision, "", "", PLAYERS_PER_STEP));
                if (!request.dryRun) {
                    commit.accept(() -> {
                        if (!periods.revise(
                                board.incarnation(), row.name(), old, attempt, entries.total(), copy.hasMetadata())) {
                            throw request.period.expired();
                        }
                        // The row is locked by now. The copy may still name a player who was erased while it was made.
                        if (periods.erasures(board.incarnation(), row.name()).orElseThrow() != erasures) {
                            throw Problem.Code.BOARD_CONFLICT.because(
                                    "A player was erased meanwhile, so nothing was amended; send it again");
                        }
                        standings.discard(old);
                        corrections.deletePending(board.incarnation(), row.name());
                        events.takeId();
                        events.insert(
                                board.incarnation(),
                                Event.PERIOD_AMENDED,
                                row.name(),
                                revision.number(),
                                entries.total(),
                                copy.winners(before.rewards()),
                                Times.now(clock));
                        attempts.keep(lease);
                    });
                }
                return result;
            });
        }
    }

    /** The metadata of an archived period's players, hidden ones too. */
    public Map<PlayerId, String> metadata(Board board, Period period, List<PlayerId> players) {
        long attempt = Objects.requireNonNull(published(board, period).attempt());
        return rows(attempt, players.stream().map(PlayerId::toString).toList()).values().stream()
                .collect(Collectors.toMap(
                        row -> PlayerId.ofStored(row.player()), row -> Objects.requireNonNullElse(row.metadata(), "")));
    }

    /** Up to {@code limit} of a revision's changes, after the {@linkplain RewardChange#place place} of one, or from "". */
    public List<RewardChange> changes(Board board, Period period, int revision, String after, int limit) {
        int latest = published(board, period).revision();
        if (revision > latest) {
            throw Problem.Code.NOT_FOUND.because(
                    period.name() + " has no revision " + revision + "; its latest is " + latest);
        }
        int end = after.indexOf('\n');
        return rewards.page(
                new RewardChangeTable.Revision(board.incarnation(), period.name(), revision),
                after.substring(0, Math.max(0, end)),
                after.substring(end + 1),
                limit);
    }

    private PeriodRow published(Board board, Period period) {
        return periods.find(board.incarnation(), period.name())
                .filter(PeriodRow::isPublished)
                .orElseThrow(period::expired);
    }

    private Copy copy(Lease lease, long attempt, @Nullable League league, RevisedEntries entries) {
        try (Copy copy = copies.begin(attempt, league)) {
            entries.writeTo(copy, _ -> lease.check());
            copy.verify(entries.total(), _ -> lease.check());
            return copy;
        } catch (RuntimeException e) {
            attempts.abandon(attempt);
            throw e;
        }
    }

    private void revise(Board board, Request request, long old, RevisedEntries entries) {
        Set<PlayerId> uncorrected = new HashSet<>(request.hides.keySet());
        List<ChangeTable.Pending> page = List.of();
        do {
            page = corrections.pending(
                    board.incarnation(),
                    request.period.name(),
                    page.isEmpty() ? "" : page.getLast().player(),
                    PLAYERS_PER_STEP);
            Map<String, StandingRow> rows =
                    rows(old, page.stream().map(ChangeTable.Pending::player).toList());
            for (ChangeTable.Pending pending : page) {
                PlayerId player = PlayerId.ofStored(pending.player());
                uncorrected.remove(player);
                replace(
                        board,
                        request,
                        entries,
                        player,
                        rows.get(pending.player()),
                        pending.value().length == 0
                                ? null
                                : corrected(board, player, pending, rows.get(pending.player())));
            }
        } while (page.size() == PLAYERS_PER_STEP);
        Map<String, StandingRow> rows =
                rows(old, uncorrected.stream().map(PlayerId::toString).toList());
        for (PlayerId player : uncorrected) {
            StandingRow row = rows.get(player.toString());
            if (row == null) {
                throw Problem.Code.PLAYER_NOT_FOUND.because("player " + Problem.quote(player) + " has no entry in "
                        + request.period.name() + ", so nothing was amended");
            }
            replace(board, request, entries, player, row, row.toWholeEntry(board.layout()));
        }
    }

    /** A void leaves an entry in its groups. */
    private static WholeEntry corrected(
            Board board, PlayerId player, ChangeTable.Pending pending, @Nullable StandingRow old) {
        return new WholeEntry(
                board.layout().entry(player, Bytes.of(pending.value())),
                pending.metadata().length == 0 ? null : Bytes.toText(Bytes.of(pending.metadata())),
                Memberships.ofJson(old == null ? null : old.groups()));
    }

    private static void replace(
            Board board,
            Request request,
            RevisedEntries entries,
            PlayerId player,
            @Nullable StandingRow old,
            @Nullable WholeEntry next) {
        boolean hides = request.hides.getOrDefault(player, old != null && old.position() < 0);
        boolean dropped = next != null
                && !hides
                && next.entry().isZero()
                && board.definition().of(request.period.cadence()).dropZeroScores();
        entries.replace(old, dropped ? null : next, hides);
    }

    private Map<String, StandingRow> rows(long attempt, List<String> players) {
        return Chunks.of(players, PLAYERS_PER_STEP).stream()
                .flatMap(some -> standings.ofPlayers(attempt, some).stream())
                .collect(Collectors.toMap(StandingRow::player, row -> row));
    }
}
