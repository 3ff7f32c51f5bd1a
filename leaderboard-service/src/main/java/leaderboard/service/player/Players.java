package leaderboard.service.player;

import java.time.Clock;
import java.util.List;
import leaderboard.core.period.Period;
import leaderboard.core.score.Submission;
import leaderboard.core.value.Json;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.service.board.Boards;
import leaderboard.service.board.StoreFailures;
import leaderboard.service.journal.JournalBuffer;
import leaderboard.service.ranking.PeriodReader;
import leaderboard.service.ranking.ProfileReader;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Removals and profiles on one board. Every call is safe to repeat. */
@Component
public final class Players {

    private final Boards boards;
    private final PeriodReader periods;
    private final JournalBuffer journal;
    private final ProfileReader profiles;
    private final Clock clock;

    Players(Boards boards, PeriodReader periods, JournalBuffer journal, ProfileReader profiles, Clock clock) {
        this.profiles = profiles;
        this.journal = journal;
        this.boards = boards;
        this.periods = periods;
        this.clock = clock;
    }

    /** Removes the player's entry from the named period, or with no name from every period that is not sealed. */
    public void remove(String board, PlayerId player, @Nullable String periodName) {
        boards.run(board, live -> {
            if (periodName == null) {
                List<Period> all = live.moderation().periodsOf(player);
                StoreFailures.afterPartialChange(() -> boards.handle(live.board())
                        .run(latest -> latest.moderation().removeFrom(all, player)));
                return;
            }
            Period period = live.board().period(periodName, Times.now(clock));
            if (periods.state(live, period).isFinal() || !live.moderation().remove(period, player)) {
                throw Problem.Code.PERIOD_CLOSED.because(period.name() + " is sealed, so its entries cannot change");
            }
        });
    }

    /** As JSON: the board's own, or else its game's. */
    public String profile(String board, PlayerId player) {
        String profile =
                boards.call(board, live -> profiles.read(live, List.of(player))).get(player);
        if (profile == null) {
            throw Problem.Code.PLAYER_NOT_FOUND.because("player " + Problem.quote(player) + " has no profile");
        }
        return profile;
    }

    /** Returns the JSON as it is stored. */
    public String putProfile(String board, PlayerId player, JsonNode json) {
        String profile = Json.document("profile", json, Submission.MAX_PROFILE_BYTES);
        journal.requireRoom();
        boards.run(board, live -> live.profiles().put(player, profile));
        return profile;
    }

    public void deleteProfile(String board, PlayerId player) {
        journal.requireRoom();
        boards.run(board, live -> live.profiles().delete(player));
    }
}
