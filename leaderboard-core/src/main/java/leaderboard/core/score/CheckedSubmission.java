package leaderboard.core.score;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import leaderboard.core.board.Board;
import leaderboard.core.board.Operator;
import leaderboard.core.board.TieBreak;
import leaderboard.core.period.Cadence;
import leaderboard.core.period.Period;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import org.jspecify.annotations.Nullable;

/**
 * A submission that has passed one version of a board's rules.
 *
 * @param restores it is an imported {@code set} that puts back an exported entry, with its tieTime
 * @param periods the periods that it addresses, of which {@code open} are those that the clock has not closed
 */
public record CheckedSubmission(
        Submission submission,
        Operator operator,
        Numbers numbers,
        boolean restores,
        List<Period> periods,
        List<Period> open) {

    /**
     * Throws what the rules have against the submission's form. Its bounds are checked apart, by {@link #outOfBounds}.
     *
     * @param imported it is a row of an import, which may state a tieTime on any board
     */
    public static CheckedSubmission of(Board board, Submission submission, long now, boolean imported) {
        if (submission.at() != null && submission.at() > now + Times.MINUTE) {
            throw Problem.invalid("at " + Times.format(submission.at())
                    + " is more than a minute ahead of the service's clock, " + Times.format(now));
        }
        Operator operator = Objects.requireNonNullElse(
                submission.operator(), board.definition().scoring().operator());
        Numbers numbers = Numbers.of(board.layout(), submission, operator);
        board.definition().groups().require(submission.extras().groups());
        boolean statesTieTime = submission.extras().tieTime() != null;
        checkTieTime(board.definition().fixed().tieBreak(), statesTieTime, imported);
        List<Period> periods = periods(board, submission);
        List<Period> open = new ArrayList<>(periods.size());
        for (Period period : periods) {
            if (period.isRolling() && operator != Operator.INCREMENT) {
                throw Problem.invalid("operator must be increment for " + period.name()
                        + ", which is a sum; with another operator, list the other cadences in cadences");
            }
            if (board.takes(period, submission.time(), now)) {
                open.add(period);
            }
        }
        return new CheckedSubmission(
                submission, operator, numbers, restores(submission, operator, imported), periods, open);
    }

    /** One that was taken before, and so has passed the rules of its time. It addresses no period. */
    public static CheckedSubmission again(Board board, Submission submission, boolean imported) {
        Operator operator = Objects.requireNonNull(submission.operator());
        return new CheckedSubmission(
                submission,
                operator,
                Numbers.of(board.layout(), submission, operator),
                restores(submission, operator, imported),
                List.of(),
                List.of());
    }

    private static boolean restores(Submission submission, Operator operator, boolean imported) {
        return imported && operator == Operator.SET && submission.extras().tieTime() != null;
    }

    /** Returns the periods that a row of an import addresses, or throws what the rules have against it. */
    public static List<Period> checkRow(Board board, Submission row, long now) {
        CheckedSubmission checked = of(board, row, now, true);
        Problem problem = checked.outOfBounds(board);
        if (problem != null) {
            throw problem;
        }
        return checked.periods;
    }

    /** Null when the score is within the board's bounds. An exported total is exempt, since it is not one score. */
    public @Nullable Problem outOfBounds(Board board) {
        Long min = board.definition().scoring().minScore();
        Long max = board.definition().scoring().maxScore();
        if (restores || numbers.whole()) {
            return null;
        }
        if (min != null && numbers.score() < min) {
            return numbers.beyond("below the board's minScore", min);
        }
        return max != null && numbers.score() > max ? numbers.beyond("above the board's maxScore", max) : null;
    }

    /** The time that counts for ties. */
    public long tieTime() {
        Long stated = submission.extras().tieTime();
        return stated == null ? submission.time() : stated;
    }

    private static void checkTieTime(TieBreak tieBreak, boolean stated, boolean imported) {
        if (tieBreak == TieBreak.GIVEN && !stated) {
            throw Problem.invalid("tieTime is required, because the board's tieBreak is 'given'");
        }
        if (tieBreak != TieBreak.GIVEN && stated && !imported) {
            throw Problem.invalid("tieTime is only for a board whose tieBreak is 'given'; to date a score, send at");
        }
    }

    private static List<Period> periods(Board board, Submission submission) {
        Set<Cadence> all = board.definition().cadences().keySet();
        Period named = submission.period();
        Set<Cadence> cadences =
                named == null ? Objects.requireNonNullElse(submission.cadences(), all) : Set.of(named.cadence());

        for (Cadence cadence : cadences) {
            if (!all.contains(cadence)) {
                throw Problem.invalid(
                        "cadences names '" + cadence.label() + "', but the board has only " + board.cadenceLabels());
            }
        }
        return named == null
                ? board.calendar().allAt(cadences, submission.time())
                : board.storedPeriods(List.of(named.name()));
    }
}
