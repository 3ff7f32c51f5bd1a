package leaderboard.service.board;

import java.time.Duration;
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
    private static final Duration WAIT_FOR_REBUILD = Duration.ofSeconds(10);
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
            Map<PlayerId, Ban> wanted = bansOfGame(board);
            Map<PlayerId, Ban> held =
                    boards.call(board.name(), live -> live.bans().allNotes(Ban.Scope.GAME));
            List<PlayerId> differing = Stream.concat(wanted.keySet().stream(), held.keySet().stream())
                    .distinct()
                    .filter(player -> !Objects.equals(wanted.get(player), held.get(player)))
                    .toList();
            return apply(board.name(), board.definition().game(), differing, wanted) && !differing.isEmpty();
        });
    }

    /** Waits a little for a game that Redis has lost, so that a board can be made while others are being rebuilt. */
    private Map<PlayerId, Ban> bansOfGame(Board board) {
        long deadline = System.nanoTime() + WAIT_FOR_REBUILD.toNanos();
        while (true) {
            try {
                return boards.call(Games.boardOf(board), live -> live.bans().allNotes(Ban.Scope.BOARD));
            } catch (Problem problem) {
                if (problem.code() != Problem.Code.DATA_LOST || System.nanoTime() - deadline > 0) {
                    throw problem;
                }
                Futures.sleep(Duration.ofMillis(100));
            }
        }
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
