package leaderboard.service.board;

import java.util.Optional;
import java.util.function.Predicate;
import leaderboard.archive.read.ArchivedPeriods;
import leaderboard.core.period.Period;
import leaderboard.core.store.PeriodSize;
import leaderboard.shard.LiveBoard;
import org.springframework.stereotype.Component;

/** Looks for a board's entries in both stores. */
@Component
record BoardContents(ArchivedPeriods archive) {
    /** Redis is asked first, because periods move from there to MySQL. */
    Optional<Period> firstWithEntries(LiveBoard live, Predicate<Period> filter) {
        return live.periods()
                .sizes(filter)
                .map(PeriodSize::period)
                .findFirst()
                .or(() -> archive.ofEachCadence(live.board()).filter(filter).findFirst());
    }
}
