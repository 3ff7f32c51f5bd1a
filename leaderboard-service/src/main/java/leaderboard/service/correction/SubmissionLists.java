package leaderboard.service.correction;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import leaderboard.archive.journal.PlayerChanges;
import leaderboard.core.board.Board;
import leaderboard.core.journal.Cell;
import leaderboard.core.journal.PlayerChange;
import leaderboard.core.journal.Ref;
import leaderboard.core.journal.Sent;
import leaderboard.core.order.Entry;
import leaderboard.core.order.Layout;
import leaderboard.core.period.WindowStep;
import leaderboard.core.score.Outcome;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Times;
import leaderboard.service.board.Boards;
import leaderboard.service.journal.JournalCopier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Explains a player's scores by listing what was sent. */
@Component
public final class SubmissionLists {
    private final Boards boards;
    private final JournalCopier copier;
    private final PlayerChanges journal;
    private final Clock clock;

    SubmissionLists(Boards boards, JournalCopier copier, PlayerChanges journal, Clock clock) {
        this.boards = boards;
        this.copier = copier;
        this.journal = journal;
        this.clock = clock;
    }

    /** A submission, and what it did in each period at the time. */
    public record Listed(Ref ref, Sent sent, boolean voided, List<Effect> effects) {}

    /** The entry is the one that it left, and null where the period was closed. */
    public record Effect(
            String period, Outcome.Status status, @Nullable Entry entry) {}

    /** Up to {@code limit} that were received in the span and within {@code keepSubmissions}, latest first. */
    public List<Listed> of(String name, PlayerId player, long from, long to, @Nullable Ref before, int limit) {
        return boards.call(name, live -> {
            Board board = live.board();
            live.records().requireCurrent();
            copier.copyUpToNow(board, player);
            long keptSince =
                    Times.now(clock) - Times.micros(board.definition().storage().keepSubmissions());
            return journal.submissions(board, player, Math.max(from, keptSince), to, before, limit).stream()
                    .map(change -> listed(board.layout(), change))
                    .toList();
        });
    }

    private static Listed listed(Layout layout, PlayerChange change) {
        Sent sent = Objects.requireNonNull(change.sent());
        List<Effect> effects = new ArrayList<>();
        for (String period : change.periods()) {
            Entry entry = layout.entry(change.player(), change.valueAfter(period));
            String before = change.valueBefore(period);
            boolean same =
                    !before.isEmpty() && layout.entry(change.player(), before).hasSameNumbers(entry);
            effects.add(new Effect(
                    WindowStep.periodOf(period),
                    same ? Outcome.Status.UNCHANGED : Outcome.Status.APPLIED,
                    change.cell(Cell.Kind.WINDOW_ENTRY, period)
                            .map(value -> layout.entry(change.player(), value))
                            .orElse(entry)));
        }
        Stream.concat(
                        sent.detailsJson().path("closed").valueStream().map(JsonNode::asString),
                        change.cells().stream()
                                .filter(cell -> cell.kind() == Cell.Kind.CLOSED)
                                .map(Cell::period))
                .forEach(period -> effects.add(new Effect(period, Outcome.Status.CLOSED, null)));
        return new Listed(change.ref(), sent, change.voided(), effects);
    }
}
