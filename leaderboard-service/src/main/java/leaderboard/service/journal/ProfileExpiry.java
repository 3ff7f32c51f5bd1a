package leaderboard.service.journal;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import leaderboard.archive.journal.Lease;
import leaderboard.archive.journal.StoredJournal;
import leaderboard.core.period.Cadence;
import leaderboard.core.period.Period;
import leaderboard.core.store.PeriodGone;
import leaderboard.core.value.PlayerId;
import leaderboard.service.board.Boards;
import leaderboard.service.clock.ClockCheck;
import leaderboard.shard.LiveBoard;
import org.springframework.stereotype.Component;

/** Frees the profiles of players who have long had no entry, live or archived, and have made no change. */
@Component
final class ProfileExpiry {
    private final Boards boards;
    private final StoredJournal journal;
    private final ClockCheck clocks;
    private final JournalCopier copier;

    ProfileExpiry(Boards boards, StoredJournal journal, ClockCheck clocks, JournalCopier copier) {
        this.copier = copier;
        this.boards = boards;
        this.journal = journal;
        this.clocks = clocks;
    }

    void run(Lease lease) {
        // Nobody leaves an all-time period.
        if (!lease.board().definition().cadences().containsKey(Cadence.ALLTIME)) {
            boards.handle(lease.board())
                    .run(live -> live.profiles()
                            .expire(
                                    players -> {
                                        lease.check();
                                        return unusedAmong(live, players);
                                    },
                                    clocks.agreedNow()));
        }
    }

    private Set<PlayerId> unusedAmong(LiveBoard live, List<PlayerId> players) {
        Set<PlayerId> unused = new HashSet<>(players);
        // Redis is asked first, because periods move from there to MySQL.
        for (Period period : live.index().periods()) {
            PeriodGone.unlessGone(() ->
                            live.standings(period).entries(List.copyOf(unused)).byPlayer())
                    .ifPresent(found -> unused.removeAll(found.keySet()));
        }
        copier.copyUpToNow(live.board(), players.getFirst());
        return unused.isEmpty() ? unused : journal.unknownAmong(live.board(), List.copyOf(unused));
    }
}
