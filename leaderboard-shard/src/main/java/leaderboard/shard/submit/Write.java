package leaderboard.shard.submit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import leaderboard.shard.board.Board;
import leaderboard.shard.board.Operator;
import leaderboard.shard.board.TieBreak;
import leaderboard.shard.order.Layout;
import leaderboard.shard.period.Cadence;
import leaderboard.shard.period.Period;
import leaderboard.shard.redis.Lanes;
import leaderboard.shard.value.Problem;
import leaderboard.shard.value.Times;
import org.jspecify.annotations.Nullable;

/**
 * A submission under one version of a board's rules, ready for {@code write.lua}.
 *
 * <p>One that the rules refuse still goes to its shard, with no periods. That checks that the rules were current, and
 * lets a retry of something that was applied under earlier rules be seen as the duplicate it is.
 *
 * @param value its numbers and tieTime as an entry, followed for a {@code set} by its time
 * @param periods those it addresses; {@code open} are the ones that the clock has not closed
 */
record Write(
        Submission submission,
        String rules,
        String value,
        List<Period> periods,
        List<Period> open,
        @Nullable Receipt receipt,
        @Nullable Problem refusal) {

    /** @param imported a row of an import, which may restore a tieTime on any board */
    static Write of(Board board, Submission submission, long now, boolean imported) {
        try {
            return checked(board, submission, now, imported);
        } catch (Problem invalid) {
            return new Write(submission, "sg", "", List.of(), List.of(), null, invalid);
        }
    }

    int cost() {
        return Lanes.UPDATE * Math.max(1, open.size());
    }

    private static Write checked(Board board, Submission submission, long now, boolean imported) {
        if (submission.at() != null && submission.at() > now + Times.MINUTE) {
            throw Problem.invalid("at " + Times.format(submission.at())
                    + " is more than a minute ahead of the service's clock, " + Times.format(now));
        }

        Long tieTime = submission.extras().tieTime();
        Operator operator = Objects.requireNonNullElse(
                submission.operator(), board.definition().scoring().operator());
        Numbers numbers = Numbers.of(board.layout(), submission, operator);
        boolean restores = imported && operator == Operator.SET && tieTime != null;
        String rules = letter(operator)
                + tieRule(board.definition().fixed().tieBreak(), tieTime != null, imported)
                + (submission.at() == null ? "" : "t")
                + (restores ? "r" : "");
        List<Period> periods = periods(board, submission);
        Problem refusal = outOfBounds(board, numbers, restores);
        List<Period> open = new ArrayList<>(periods.size());
        for (Period period : periods) {
            if (refusal == null && board.state(period, now).takesScores()) {
                open.add(period);
            }
        }
        return new Write(
                submission,
                rules,
                numbers.value(tieTime == null ? submission.time() : tieTime)
                        + (operator == Operator.SET ? Layout.time(submission.time()) : ""),
                periods,
                open,
                submission.extras().id() == null ? null : Receipt.of(submission, numbers.value(0), periods, open),
                refusal);
    }

    private static String letter(Operator operator) {
        return switch (operator) {
            case INCREMENT -> "i";
            case SET -> "s";
            case BEST -> "b";
        };
    }

    private static char tieRule(TieBreak tieBreak, boolean stated, boolean imported) {
        if (tieBreak == TieBreak.GIVEN && !stated) {
            throw Problem.invalid("tieTime is required, because the board's tieBreak is 'given'");
        }
        if (tieBreak != TieBreak.GIVEN && stated && !imported) {
            throw Problem.invalid("tieTime is only for a board whose tieBreak is 'given'; to date a score, send at");
        }
        return switch (tieBreak) {
            case REACHED -> 'r';
            case JOINED -> 'j';
            case GIVEN -> 'g';
        };
    }

    private static List<Period> periods(Board board, Submission submission) {
        Set<Cadence> all = board.definition().cadences().keySet();
        Period named = submission.period();
        Set<Cadence> cadences =
                named == null ? Objects.requireNonNullElse(submission.cadences(), all) : Set.of(named.cadence());
        List<Period> periods = new ArrayList<>(cadences.size());
        for (Cadence cadence : cadences) {
            if (!all.contains(cadence)) {
                throw Problem.invalid(
                        "cadences names '" + cadence.label() + "', but the board has only " + board.cadenceLabels());
            }
            Period period =
                    named == null ? board.calendar().at(cadence, submission.time()) : board.storedPeriod(named.name());
            if (period != null) {
                periods.add(period);
            }
        }
        return periods;
    }

    /** @param restored the row puts back an exported entry, whose total is not one submitted score */
    private static @Nullable Problem outOfBounds(Board board, Numbers numbers, boolean restored) {
        Long min = board.definition().scoring().minScore();
        Long max = board.definition().scoring().maxScore();
        if (!restored && !numbers.whole()) {
            if (min != null && numbers.score() < min) {
                return numbers.beyond("below the board's minScore", min);
            }
            if (max != null && numbers.score() > max) {
                return numbers.beyond("above the board's maxScore", max);
            }
        }
        return null;
    }
}
