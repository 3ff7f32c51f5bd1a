package leaderboard.service.ranking;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import leaderboard.core.board.Games;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.service.board.Boards;
import leaderboard.shard.LiveBoard;
import org.springframework.stereotype.Component;

/** Finds players' profiles: a board's own, or else its game's. */
@Component
public record ProfileReader(Boards boards) {
    /** As JSON, for those players who have one. */
    public Map<PlayerId, String> read(LiveBoard live, List<PlayerId> players) {
        Map<PlayerId, String> profiles = new HashMap<>(live.profiles().get(players));
        if (profiles.size() < players.size() && !Games.isGame(live.board().name())) {
            List<PlayerId> others = players.stream()
                    .filter(player -> !profiles.containsKey(player))
                    .toList();
            try {
                profiles.putAll(boards.call(
                        Games.boardOf(live.board()), game -> game.profiles().get(others)));
            } catch (Problem problem) {
                problem.expect(Problem.Code.BOARD_NOT_FOUND);
            }
        }
        return profiles;
    }
}
