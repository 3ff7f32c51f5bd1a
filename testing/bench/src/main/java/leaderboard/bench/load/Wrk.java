package leaderboard.bench.load;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import leaderboard.testkit.Programs;
import org.springframework.core.io.ClassPathResource;

/** Finds peak rates with wrk, on one thread because it shares the machine with the servers. */
public record Wrk(int connections, int seconds, int rounds) {
    // Requests are made anew for each run, and repeat within it only beyond these bounds.
    private static final int REQUESTS_PER_SECOND = 40_000;
    private static final int MAX_BYTES = 48 << 20;

    private static final int WARM_UP_PASSES = 2;
    private static final double MIN_BACKGROUND_SHARE = 0.9;

    /**
     * Warms every load up, then runs them in turn for each round, so that a machine's drift hits all alike.
     */
    public Map<Load, List<Result>> alternate(List<Load> loads) {
        Map<Load, List<Result>> runs = new LinkedHashMap<>();
        loads.forEach(load -> runs.put(load, new ArrayList<>()));
        // On two cores the JIT compiler needs this long to finish.
        for (int pass = 0; pass < WARM_UP_PASSES; pass++) {
            runs.keySet().forEach(this::run);
        }
        for (int round = 0; round < rounds; round++) {
            runs.forEach((load, results) -> results.add(run(load)));
        }
        return runs;
    }

    /** The same, for each load's median round. */
    public Function<Load, Result> compare(List<Load> loads) {
        Map<Load, List<Result>> runs = alternate(loads);
        return load -> Result.median(runs.getOrDefault(load, List.of()));
    }

    /** The median round of a load that is already warm. */
    public Result measure(Load load) {
        List<Result> runs = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            runs.add(run(load));
        }
        return Result.median(runs);
    }

    @Override
    public String toString() {
        return connections + " connections, median of " + rounds + " × " + seconds + " s";
    }

    private Result run(Load load) {
        Waits.untilQuiet();
        return load.target()
                .probe(load.requests().get(), load.expected())
                .map(Result::failed)
                .orElseGet(() -> load.batches() ? replayCounted(load) : replay(load));
    }

    private Result replayCounted(Load load) {
        var before = SubmissionCounts.of(load.target());
        Result result = replay(load);
        return SubmissionCounts.of(load.target()).check(result, before);
    }

    private Result replay(Load load) {
        try (var script =
                        ScratchFile.of(out -> out.write(new ClassPathResource("replay.lua").getContentAsByteArray()));
                var requests = ScratchFile.of(out -> prepare(load, out))) {
            var command = new ProcessBuilder(
                    Programs.find("wrk").toString(),
                    "--threads=1",
                    "--connections=" + connections,
                    "--duration=" + seconds,
                    "--timeout=" + (seconds + 10),
                    "--script=" + script.path(),
                    load.target().url(),
                    requests.path().toString());
            PacedClient background = load.background();
            return background == null ? Result.ofWrk(Programs.run(command)) : runBeside(background, command);
        }
    }

    private static Result runBeside(PacedClient background, ProcessBuilder command) {
        var output = new AtomicReference<>("");
        Result other = background.during(() -> output.set(Programs.run(command)));
        if (other.isFailed()) {
            return Result.failed("in the background, " + other.failure());
        }
        Result result = Result.ofWrk(String.valueOf(output.get()));
        return other.perSecond() < MIN_BACKGROUND_SHARE * background.perSecond()
                ? result.withCaveat(" (the background load reached only " + Math.round(other.perSecond()) + "/s)")
                : result;
    }

    private void prepare(Load load, OutputStream out) throws IOException {
        long bytes = 0;
        for (int i = 0; i < REQUESTS_PER_SECOND * seconds && bytes < MAX_BYTES; i++) {
            byte[] request = load.next();
            out.write(request);
            out.write(0);
            bytes += request.length;
        }
    }
}
