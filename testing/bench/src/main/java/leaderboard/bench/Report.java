package leaderboard.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import leaderboard.bench.load.Result;

/** Prints Markdown tables row by row, so that a run that is cut short still shows what it measured. */
final class Report {
    private String pendingHeading = "";
    private int rows;
    private int failures;

    /** Starts a table, which appears with its first row. The columns are separated by {@code " | "}. */
    void table(String title, String columns) {
        long count = columns.chars().filter(letter -> letter == '|').count();
        pendingHeading = "\n### " + title + "\n\n| " + columns + " |\n| --- |" + " ---: |".repeat((int) count) + "\n";
    }

    /** A {@link Result} takes three cells: requests/s, p50 and p99. A number is rounded to a whole one. */
    void row(Object... values) {
        List<String> cells = new ArrayList<>();
        for (Object value : values) {
            switch (value) {
                case Result result
                when result.isFailed() -> {
                    failures++;
                    cells.addAll(List.of("**FAILED**: " + result.failure().replaceAll("[|\\s]+", " "), "", ""));
                }
                case Result result ->
                    cells.addAll(List.of(
                            whole(result.perSecond()) + result.caveat(),
                            millis(result.p50Micros()),
                            millis(result.p99Micros())));
                case Number number -> cells.add(whole(number.doubleValue()));
                default -> cells.add(value.toString());
            }
        }
        System.out.println(pendingHeading + "| " + String.join(" | ", cells) + " |");
        pendingHeading = "";
        rows++;
    }

    /** Returns the exit status. */
    int finish() {
        if (rows == 0) {
            System.err.println("No row matches --rows");
        } else if (failures > 0) {
            System.err.println(failures + " measurements FAILED");
        }
        return rows == 0 || failures > 0 ? 1 : 0;
    }

    static String whole(double value) {
        return String.format(Locale.ROOT, "%,.0f", value);
    }

    static String decimal(double value) {
        return String.format(Locale.ROOT, "%,.2f", value);
    }

    static String millis(long micros) {
        return decimal(micros / 1000.0);
    }

    /** Whether a ratio has a meaning. One that involves a failed run, whose figures are 0, has none. */
    static boolean isKnown(double ratio) {
        return ratio > 0 && Double.isFinite(ratio);
    }

    static String times(double ratio) {
        return isKnown(ratio) ? decimal(ratio) + "×" : "";
    }
}
