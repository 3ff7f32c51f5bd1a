package leaderboard.bench;

import java.math.BigDecimal;

/** What a figure must reach, and what it aims for. */
record Goal(double must, double aim, boolean higherIsBetter) {
    static final String COLUMNS = "Must | Aim | Verdict";

    /** For rows that are shown only for comparison. */
    static final Goal NONE = new Goal(0, 0, true);

    static Goal atLeast(double must, double aim) {
        return new Goal(must, aim, true);
    }

    static Goal atMost(double must, double aim) {
        return new Goal(must, aim, false);
    }

    /** The cells under {@link #COLUMNS}. */
    String judge(double figure) {
        return judge(figure, false);
    }

    /** A figure that was {@code flattered} by a lighter load than intended can fall short, but cannot pass. */
    String judge(double figure, boolean flattered) {
        return equals(NONE) ? " |  | " : limit(must) + " | " + limit(aim) + " | " + verdict(figure, flattered);
    }

    private String verdict(double figure, boolean flattered) {
        if (!Report.isKnown(figure)) {
            return "";
        }
        if (!reaches(figure, must)) {
            return "**short**";
        }
        if (flattered) {
            return "**no verdict**";
        }
        return aim != must && reaches(figure, aim) ? "aim met" : "met";
    }

    private boolean reaches(double figure, double limit) {
        return higherIsBetter ? figure >= limit : figure <= limit;
    }

    private String limit(double value) {
        return (higherIsBetter ? "≥ " : "≤ ")
                + BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
}
