package leaderboard.shard.submit;

import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.util.List;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.catalog.Losses;
import leaderboard.shard.redis.Lanes;
import leaderboard.shard.value.Problem;
import org.springframework.stereotype.Component;

/** Records submissions: each exactly once, a player's in the order given, and one's failure never another's. */
@Component
public final class Submitter {
    private final Delivery.Means means;
    private final SubmissionMeters meters;

    public record Addressed(String board, Submission submission) {}

    Submitter(Boards boards, Losses losses, Lanes lanes, PeriodOpener opener, Clock clock, MeterRegistry meters) {
        this.means = new Delivery.Means(boards, losses, lanes, opener, clock);
        this.meters = new SubmissionMeters(meters);
    }

    /** The outcome of a submission that was refused before it came here, counted like any other. */
    public Outcome refuse(Problem problem) {
        Outcome outcome = new Outcome.Failed(problem);
        meters.count(outcome);
        return outcome;
    }

    public Outcome submit(String board, Submission submission) {
        return submit(List.of(new Addressed(board, submission))).getFirst();
    }

    /** Returns an outcome for each submission, in the same order. */
    public List<Outcome> submit(List<Addressed> submissions) {
        List<Outcome> outcomes = new Delivery(means, submissions).run();
        outcomes.forEach(meters::count);
        return outcomes;
    }
}
