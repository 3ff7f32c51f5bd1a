package leaderboard.bench.load;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the service's metrics say became of its submissions so far. */
record SubmissionCounts(long taken, long others) {
    private static final Pattern COUNTER =
            Pattern.compile("^leaderboard_submissions_total\\{.*outcome=\"([^\"]+)\".*} (\\S+)$", Pattern.MULTILINE);

    static SubmissionCounts of(Target target) {
        return parse(target.client().get("/actuator/prometheus").expect(200).body());
    }

    static SubmissionCounts parse(String metrics) {
        long taken = 0;
        long others = 0;
        for (Matcher counter = COUNTER.matcher(metrics); counter.find(); ) {
            long count = (long) Double.parseDouble(counter.group(2));
            if (counter.group(1).equals("taken")) {
                taken += count;
            } else {
                others += count;
            }
        }
        return new SubmissionCounts(taken, others);
    }

    /** Fails a run unless the service took some submissions since {@code before}, and did nothing else with any. */
    Result check(Result run, SubmissionCounts before) {
        if (run.isFailed() || (others == before.others && taken > before.taken)) {
            return run;
        }
        return Result.failed(
                "the service took " + (taken - before.taken) + " items and did not take " + (others - before.others));
    }
}
