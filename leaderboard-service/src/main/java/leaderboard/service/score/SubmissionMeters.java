package leaderboard.service.score;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import leaderboard.core.score.Outcome;
import leaderboard.core.value.Problem;

/** Counts submissions by what became of them. */
final class SubmissionMeters {
    private final Counter taken;
    private final Counter late;
    private final Counter duplicate;
    private final Map<Problem.Code, Counter> refused = new EnumMap<>(Problem.Code.class);

    SubmissionMeters(MeterRegistry meters) {
        Function<String, Counter> counter = outcome -> meters.counter("leaderboard.submissions", "outcome", outcome);
        taken = counter.apply("taken");
        late = counter.apply("late");
        duplicate = counter.apply("duplicate");
        for (Problem.Code code : Problem.Code.values()) {
            refused.put(code, counter.apply(code.label()));
        }
    }

    void count(Outcome outcome) {
        Counter counter = switch (outcome) {
            case Outcome.Taken some -> some.partial() ? late : taken;
            case Outcome.Duplicate _ -> duplicate;
            case Outcome.Failed(Problem problem) -> Objects.requireNonNull(refused.get(problem.code()));
        };
        counter.increment();
    }
}
