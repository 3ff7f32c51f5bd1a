package leaderboard.core.score;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import leaderboard.core.board.Operator;
import leaderboard.core.order.Layout;
import leaderboard.core.order.Order;
import leaderboard.core.order.Subscore;
import leaderboard.core.value.Labels;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Scores;

/**
 * A submission's numbers in a board's units.
 *
 * @param parts the subscores or the components
 * @param sent a bit for each component that the submission gives
 * @param whole the score is the total of an exported entry's components, not one submitted score
 */
public record Numbers(Layout layout, long score, List<Long> parts, int sent, boolean whole) {

    static Numbers of(Layout layout, Submission submission, Operator operator) {
        long score = Scores.toUnits("score", submission.score(), layout.decimals());
        Submission.Extras extras = submission.extras();
        if (!extras.subscores().isEmpty()) {
            List<String> names = layout.subscores().stream().map(Subscore::name).toList();
            extras.subscores().keySet().forEach(name -> indexOf("subscores", names, name));
        }
        if (extras.component() != null || !extras.components().isEmpty()) {
            return ofComponents(layout, score, extras);
        }
        if (!layout.components().isEmpty()) {
            throw Problem.invalid("component is required: one of " + layout.components());
        }
        List<Long> subscores = new ArrayList<>(layout.subscores().size());
        for (Subscore subscore : layout.subscores()) {
            if (subscore.order() == Order.ASC
                    && operator != Operator.INCREMENT
                    && !extras.subscores().containsKey(subscore.name())) {
                throw Problem.invalid("subscores." + subscore.name() + " is required with the operator "
                        + Labels.of(operator) + ": lower is better, so counting it as 0 would win");
            }
            BigDecimal value = extras.subscores().getOrDefault(subscore.name(), BigDecimal.ZERO);
            subscores.add(Scores.toUnits("subscores." + subscore.name(), value, 0));
        }
        return new Numbers(layout, score, subscores, 0, false);
    }

    private static Numbers ofComponents(Layout layout, long score, Submission.Extras extras) {
        List<Long> parts =
                new ArrayList<>(Collections.nCopies(layout.components().size(), 0L));
        if (extras.component() != null) {
            if (!extras.components().isEmpty()) {
                throw Problem.invalid("component and components cannot both be given");
            }
            int index = indexOf("component", layout.components(), extras.component());
            parts.set(index, score);
            return new Numbers(layout, score, parts, 1 << index, false);
        }
        int sent = 0;
        BigInteger sum = BigInteger.ZERO;
        for (Map.Entry<String, BigDecimal> component : extras.components().entrySet()) {
            int index = indexOf("components", layout.components(), component.getKey());
            parts.set(
                    index, Scores.toUnits("components." + component.getKey(), component.getValue(), layout.decimals()));
            sum = sum.add(BigInteger.valueOf(parts.get(index)));
            sent |= 1 << index;
        }
        BigInteger unsent = BigInteger.valueOf(parts.size() - Integer.bitCount(sent));
        sum = sum.add(unsent.multiply(BigInteger.valueOf(layout.missingComponent())));
        if (!sum.equals(BigInteger.valueOf(score))) {
            throw Problem.invalid("score must be the sum of components"
                    + (layout.missingComponent() == 0
                            ? ""
                            : ", with the board's missingComponent for each that is left out"));
        }
        return new Numbers(layout, score, parts, sent, true);
    }

    private static int indexOf(String field, List<String> names, String name) {
        if (!names.contains(name)) {
            throw Problem.invalid(field + " names " + Problem.quote(name) + ", but the board has "
                    + (names.isEmpty() ? "none" : "only " + names));
        }
        return names.indexOf(name);
    }

    /** The numbers as an entry's value. */
    public String value(long tieTime) {
        return layout.value(score, parts, sent, tieTime);
    }

    Problem beyond(String what, long bound) {
        return Problem.Code.SCORE_OUT_OF_RANGE.because("score " + Scores.format(score, layout.decimals()) + " is "
                + what + ", " + Scores.format(bound, layout.decimals()));
    }
}
