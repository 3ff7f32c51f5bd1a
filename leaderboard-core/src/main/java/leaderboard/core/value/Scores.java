package leaderboard.core.value;

import java.math.BigDecimal;

/** Exact scores. A board stores score × 10^decimals, its "units", as a signed 64-bit integer. */
public final class Scores {
    private static final int MAX_LENGTH = 100;

    private Scores() {}

    public static BigDecimal parse(String field, String text) {
        // BigDecimal alone would also take the digits of other scripts.
        boolean plausible = text.length() <= MAX_LENGTH;
        for (int i = 0; plausible && i < text.length(); i++) {
            plausible = text.charAt(i) < 128;
        }
        if (plausible) {
            try {
                return new BigDecimal(text);
            } catch (NumberFormatException e) {
                throw notANumber(field, text);
            }
        }
        throw notANumber(field, text);
    }

    private static Problem notANumber(String field, String text) {
        return Problem.invalid(field + " must be a number such as 12 or -0.5, not " + Problem.quote(text));
    }

    public static long toUnits(String field, BigDecimal score, int decimals) {
        try {
            // Neither call expands the exponent, so 1e999999999 is refused at once.
            return score.scaleByPowerOfTen(decimals).longValueExact();
        } catch (ArithmeticException e) {
            if (score.scale() > decimals && score.stripTrailingZeros().scale() > decimals) {
                throw Problem.invalid(field + " " + Problem.quote(score)
                        + (decimals == 0 ? " must be a whole number" : " has more than " + decimals + " decimals")
                        + "; scores are never rounded");
            }
            throw Problem.invalid(field + " " + Problem.quote(score) + " must be from "
                    + format(Long.MIN_VALUE, decimals) + " to " + format(Long.MAX_VALUE, decimals));
        }
    }

    /** A plain number with no trailing zeros. */
    public static String format(long units, int decimals) {
        return decimals == 0
                ? Long.toString(units)
                : BigDecimal.valueOf(units, decimals).stripTrailingZeros().toPlainString();
    }
}
