package leaderboard.service.board;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import leaderboard.core.board.Ban;
import leaderboard.core.board.Board;
import leaderboard.core.board.Games;
import leaderboard.core.concurrent.Futures;
import leaderboard.core.concurrent.Steps;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import org.springframework.stereotype.Component;

/**
 * Copies a game's bans to its boards, so that a submission need look no further than its own shard. A ban is stored with the game
 * before the boards are listed, and a board is listed before it reads the game's bans, so one of the two always meets the other.
 */
@Component
public record GameBans(Boards boards) {
    /** Gives every board of the game what the game now has for these players. One board's failure does not stop the others. */
    public void spread(String game, List<PlayerId> players) {
        Supplier<Map<PlayerId, Ban>> current =
                () -> boards.call(Games.boardOf(game), live -> live.bans().notes(Ban.Scope.BOARD, players));
        // Another change to the same ban may have overtaken this one on some board, so it ends only when there has been
        // none.
        Map<PlayerId, Ban> spread;
        do {
            Map<PlayerId, Ban> bans = current.get();
            Futures.inParallel(boards.inGame(game), board -> {
                try {
                    apply(board.name(), game, players, bans);
                } catch (Problem problem) {
                    problem.expect(Problem.Code.BOARD_NOT_FOUND);
                }
                return true;
            });
            spread = bans;
        } while (!spread.equals(current.get()));
    }

    /** Gives a board that has joined a game, or has lost data, exactly that game's bans. */
    public void copyTo(Board board) {
        Steps.repeat(() -> {
            Map<PlayerId, Ban> wanted =
                    boards.call(Games.boardOf(board), live -> live.bans().allNotes(Ban.Scope.BOARD));
            Map<PlayerId, Ban> held =
                    boards.call(board.name(), live -> live.bans().allNotes(Ban.Scope.GAME));
            List<PlayerId> differing = Stream.concat(wanted.keySet().stream(), held.keySet().stream())
                    .distinct()
                    .filter(player -> !Objects.equals(wanted.get(player), held.get(player)))
                    .toList();
            return apply(board.name(), board.definition().game(), differing, wanted) && !differing.isEmpty();
        });
    }

    /** Returns false if the board has left the game. */
    private boolean apply(String board, String game, List<PlayerId> players, Map<PlayerId, Ban> bans) {
        Map<PlayerId, Optional<Ban>> changes = players.stream()
                .collect(Collectors.toMap(player -> player, player -> Optional.ofNullable(bans.get(player))));
        return boards.call(board, live -> {
            boolean belongs = live.board().definition().game().equals(game);
            if (belongs) {
                live.bans().finish(live.bans().begin(Ban.Scope.GAME, changes));
            }
            return belongs;
        });
    }
}
