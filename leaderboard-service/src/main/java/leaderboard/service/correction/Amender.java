package leaderboard.service.correction;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import leaderboard.archive.copy.Amendments;
import leaderboard.core.period.Period;
import leaderboard.core.period.PeriodState;
import leaderboard.core.ranking.Standings;
import leaderboard.core.ranking.Summary;
import leaderboard.core.store.RewardChange;
import leaderboard.core.value.Labels;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.service.board.BoardVersions;
import leaderboard.service.board.Boards;
import leaderboard.service.journal.BoardLeases;
import leaderboard.service.ranking.PeriodReader;
import org.springframework.stereotype.Component;

/** Corrects archived periods. */
@Component
public final class Amender {
    private final Counter amended;
    private final Boards boards;
    private final BoardVersions versions;
    private final BoardLeases leases;
    private final Voider voider;
    private final Amendments amendments;
    private final PeriodReader periods;
    private final Clock clock;

    Amender(
            Boards boards,
            BoardVersions versions,
            BoardLeases leases,
            Voider voider,
            Amendments amendments,
            PeriodReader periods,
            Clock clock,
            MeterRegistry meters) {
        this.boards = boards;
        this.versions = versions;
        this.leases = leases;
        this.voider = voider;
        this.amendments = amendments;
        this.periods = periods;
        this.clock = clock;
        amended = meters.counter("leaderboard.amendments");
    }

    /** The period's revision afterwards, and the first 1,000 players whose reward changed. */
    public record Result(int revision, List<RewardChange> changes) {}

    /** Applies the voids since the last revision too. If nothing changes, there is no new revision. */
    public Result amend(
            String name, String periodName, List<PlayerId> disqualify, List<PlayerId> reinstate, boolean dryRun) {
        Map<PlayerId, Boolean> hides = new HashMap<>();
        disqualify.forEach(player -> hides.put(player, true));
        for (PlayerId player : reinstate) {
            if (Boolean.TRUE.equals(hides.put(player, false))) {
                throw Problem.invalid("player " + Problem.quote(player) + " is in both disqualify and reinstate");
            }
        }
        Period period = archived(name, periodName);
        if (!period.name().equals(periodName)) {
            throw Problem.invalid("period must be a full name, such as " + period.name()
                    + ", so that a late or repeated call cannot amend another");
        }
        return leases.await(name, lease -> {
            voider.finishEarlier(lease);
            // Instances cache an archive under the board's version, so that rises in the same commit.
            Amendments.Result result = amendments.amend(
                    lease, boards.current(name), new Amendments.Request(period, hides, dryRun), publish -> {
                        versions.change(
                                name,
                                live -> versions.replace(
                                        live.board(),
                                        live.board().next(),
                                        false,
                                        replace -> lease.commit(() -> {
                                            replace.run();
                                            publish.run();
                                        })));
                        amended.increment();
                    });
            return new Result(result.revision(), result.changes());
        });
    }

    public List<RewardChange> changes(String name, String periodName, int revision, String after, int limit) {
        return amendments.changes(boards.current(name), archived(name, periodName), revision, after, limit);
    }

    private Period archived(String name, String periodName) {
        return boards.call(name, live -> {
            Period period = live.board().period(periodName, Times.now(clock));
            Summary summary = periods.read(live, period, Standings::summary);
            if (summary.state() != PeriodState.ARCHIVED) {
                throw Problem.Code.BOARD_CONFLICT.because(period.name() + " is " + Labels.of(summary.state())
                        + ", and only an archived period can be amended");
            }
            return period;
        });
    }
}
