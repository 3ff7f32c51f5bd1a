package leaderboard.bench.load;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a run measured. The figures mean nothing unless {@code failure} is empty. */
public record Result(double perSecond, long p50Micros, long p99Micros, String failure, String caveat) {
    private static final Pattern WRK =
            Pattern.compile("result replies=(\\d+) micros=(\\d+) p50=(\\d+) p99=(\\d+) refused=(\\d+) broken=(\\d+)");

    static Result of(long replies, long micros, long p50, long p99, long refused, long broken) {
        if (refused + broken > 0) {
            return failed(refused + " of " + replies + " replies were not 2xx; " + broken + " socket errors");
        }
        return replies == 0 ? failed("no reply within the run") : new Result(replies * 1e6 / micros, p50, p99, "", "");
    }

    /** Reads the line that replay.lua adds to wrk's output. */
    static Result ofWrk(String output) {
        Matcher line = WRK.matcher(output);
        if (!line.find()) {
            return failed("wrk printed no result: " + output);
        }
        return of(number(line, 1), number(line, 2), number(line, 3), number(line, 4), number(line, 5), number(line, 6));
    }

    static Result failed(String failure) {
        return new Result(0, 0, 0, failure, "");
    }

    /** The run with the median rate and the caveat of any, or the first that failed. */
    public static Result median(List<Result> runs) {
        String caveat = runs.stream()
                .filter(Result::hasCaveat)
                .map(Result::caveat)
                .findFirst()
                .orElse("");
        return runs.stream()
                .filter(Result::isFailed)
                .findFirst()
                .orElseGet(() -> runs.stream()
                        .sorted(Comparator.comparingDouble(Result::perSecond))
                        .toList()
                        .get(runs.size() / 2)
                        .withCaveat(caveat));
    }

    /** Whether the server had an easier time than was intended. */
    public boolean hasCaveat() {
        return !caveat.isEmpty();
    }

    Result withCaveat(String text) {
        return new Result(perSecond, p50Micros, p99Micros, failure, text);
    }

    public boolean isFailed() {
        return !failure.isEmpty();
    }

    private static long number(Matcher line, int group) {
        return Long.parseLong(line.group(group));
    }
}
