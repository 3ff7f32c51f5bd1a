package leaderboard.shard.write;

import java.util.List;
import java.util.Objects;
import leaderboard.core.board.Board;
import leaderboard.core.board.Operator;
import leaderboard.core.board.TieBreak;
import leaderboard.core.journal.Sent;
import leaderboard.core.order.Layout;
import leaderboard.core.period.Period;
import leaderboard.core.score.CheckedSubmission;
import leaderboard.core.score.Submission;
import leaderboard.core.value.Problem;
import leaderboard.shard.batch.Cost;
import org.jspecify.annotations.Nullable;

/**
 * A submission under one version of a board's rules, ready for {@code write.lua}.
 *
 * <p>One that the rules refuse still goes to its shard, with no periods. That checks that the rules were current, and
 * lets a retry of something that was applied under earlier rules be seen as the duplicate it is.
 *
 * @param text its numbers and tieTime as an entry, followed for a {@code set} by its own time
 * @param checked null when it is invalid
 * @param periods the periods that it addresses
 */
record Write(
        Submission submission,
        Kind kind,
        String text,
        @Nullable CheckedSubmission checked,
        List<Period> periods,
        @Nullable Receipt receipt,
        @Nullable Problem refusal) {
    /** A document of this size costs about as much as an update, being stored, journaled and sent back. */
    private static final int BYTES_PER_UPDATE = 400;

    /**
     * What the script needs to know of a write apart from its values. Most writes in one run are of the same kind.
     *
     * @param merges an imported {@code best} under the rule {@code given}, where the last tieTime sent would otherwise stand
     * @param open the periods that it is to be applied to
     * @param late the clock has closed another of its periods
     */
    record Kind(
            Operator operator,
            boolean dated,
            boolean restores,
            boolean merges,
            boolean receipt,
            boolean metadata,
            boolean profile,
            boolean groups,
            boolean late,
            boolean refused,
            List<Period> open) {
        private static final Kind INVALID =
                new Kind(Operator.SET, false, false, false, false, false, false, false, false, true, List.of());

        boolean hasWindows() {
            return open.stream().anyMatch(Period::isRolling);
        }
    }

    static Write of(Board board, Submission submission, long now, boolean imported) {
        CheckedSubmission checked;
        try {
            checked = CheckedSubmission.of(board, submission, now, imported);
        } catch (Problem invalid) {
            return new Write(submission, Kind.INVALID, "", null, List.of(), null, invalid);
        }
        return of(board, checked, checked.outOfBounds(board), imported);
    }

    static Write of(Board board, CheckedSubmission checked, @Nullable Problem refusal, boolean imported) {
        Submission submission = checked.submission();
        Submission.Extras extras = submission.extras();
        Kind kind = new Kind(
                checked.operator(),
                submission.at() != null,
                checked.restores(),
                imported
                        && checked.operator() == Operator.BEST
                        && board.definition().fixed().tieBreak() == TieBreak.GIVEN,
                extras.id() != null,
                extras.metadata() != null,
                extras.profile() != null,
                !extras.groups().isEmpty(),
                checked.open().size() < checked.periods().size(),
                refusal != null,
                refusal == null ? checked.open() : List.of());
        String entry = checked.numbers().value(checked.tieTime());
        String text = checked.operator() == Operator.SET ? entry + Layout.time(submission.time()) : entry;
        return new Write(
                submission,
                kind,
                text,
                checked,
                checked.periods(),
                extras.id() == null ? null : Receipt.of(board, checked),
                refusal);
    }

    /** What the journal keeps of it. This repeats its documents, so it is made only for the step that is being sent. */
    String sent(long importTag) {
        return checked == null ? "" : Sent.of(checked, importTag).pack();
    }

    int cost(Board board) {
        Submission.Extras extras = submission.extras();
        int documents = Objects.requireNonNullElse(extras.metadata(), "").length()
                + Objects.requireNonNullElse(extras.profile(), "").length();
        int updates = 0;
        for (Period period : kind.open) {
            updates += Cost.ofUpdate(board, period);
        }
        return Math.max(Cost.UPDATE, updates) * (1 + documents / BYTES_PER_UPDATE);
    }
}
