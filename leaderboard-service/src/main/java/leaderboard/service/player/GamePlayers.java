package leaderboard.service.player;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import leaderboard.archive.journal.ProfileIndex;
import leaderboard.core.board.Board;
import leaderboard.core.board.Games;
import leaderboard.core.concurrent.Futures;
import leaderboard.core.ranking.PlayerQuery;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.service.access.Audit;
import leaderboard.service.board.BoardAdmin;
import leaderboard.service.board.Boards;
import leaderboard.service.board.StoreFailures;
import leaderboard.service.journal.JournalCopier;
import leaderboard.service.ranking.Found;
import leaderboard.service.ranking.Include;
import leaderboard.service.ranking.PlayerStandings;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** One player across the boards of a game. Each call is told which boards its caller may see. */
@Component
public final class GamePlayers {
    private static final int MAX_BOARDS = 100;

    private final Boards boards;
    private final BoardAdmin admin;
    private final PlayerStandings standings;
    private final ProfileIndex index;
    private final JournalCopier copier;
    private final Eraser eraser;
    private final Audit audit;

    GamePlayers(
            Boards boards,
            BoardAdmin admin,
            PlayerStandings standings,
            ProfileIndex index,
            JournalCopier copier,
            Eraser eraser,
            Audit audit) {
        this.boards = boards;
        this.admin = admin;
        this.standings = standings;
        this.index = index;
        this.copier = copier;
        this.eraser = eraser;
        this.audit = audit;
    }

    public record OnBoard(String board, List<Found<PlayerQuery.Standing>> periods) {}

    /** The game's profile as JSON, and the player's current entries. */
    public record Overview(@Nullable String profile, List<OnBoard> boards) {}

    public record Match(String player, String profile, String place) {}

    /** The name of the board that holds the game's profiles and bans, which is made if need be. */
    public String boardToChange(String game) {
        admin.createGame(game);
        return Games.boardOf(game);
    }

    /** The same for reading. A game exists only for a caller who may see it, or one of its boards. */
    public String boardToRead(String game, Predicate<String> visible) {
        String name = Games.boardOf(game);
        try {
            if (visible.test(name)
                    ? boards.call(name, _ -> true)
                    : !boardsOf(game, visible).isEmpty()) {
                return name;
            }
        } catch (Problem problem) {
            problem.expect(Problem.Code.BOARD_NOT_FOUND);
        }
        throw Problem.Code.NOT_FOUND.because("There is no game '" + game + "' with a board that this key covers");
    }

    public List<String> boardsOf(String game, Predicate<String> visible) {
        return boards.inGame(game).stream().map(Board::name).filter(visible).toList();
    }

    /** With no boards named, all of the game's that are visible. */
    public Overview overview(
            String game,
            List<String> named,
            Predicate<String> visible,
            @Nullable PlayerId viewer,
            PlayerQuery query,
            Include include) {
        String shared = boardToRead(game, visible);
        List<String> names = named.isEmpty()
                ? boardsOf(game, visible)
                : named.stream().distinct().toList();
        if (names.size() > MAX_BOARDS) {
            throw Problem.Code.TOO_LARGE.because("One call reads up to " + MAX_BOARDS + " boards; name them in boards");
        }
        List<OnBoard> found = Futures.inParallel(names, name -> {
            List<Found<PlayerQuery.Standing>> periods = standings.current(name, viewer, query, include);
            if (!boards.call(name, live -> live.board().definition().game()).equals(game)) {
                throw Problem.Code.BOARD_NOT_FOUND.because("Board '" + name + "' is not in the game '" + game + "'");
            }
            return new OnBoard(name, periods);
        });
        return new Overview(
                boards.call(shared, live -> live.profiles().get(List.of(query.player())))
                        .get(query.player()),
                found);
    }

    public List<Match> search(String game, Predicate<String> visible, String prefix, String after, int limit) {
        List<Board> searched = Stream.concat(
                        Stream.of(boards.current(boardToRead(game, visible))),
                        boards.inGame(game).stream().filter(board -> visible.test(board.name())))
                .toList();
        // The index is filled from the journal, and a profile that has just been set must be found.
        boards.retrying(_ -> {
            copier.copyAllUpToNow();
            return true;
        });
        return index.search(searched, prefix, after, limit).stream()
                .map(match -> new Match(match.player(), match.profile(), match.place()))
                .toList();
    }

    /** Returns how many of the game's boards held anything. */
    public long erase(String game, PlayerId player) {
        eraser.erase(boardToRead(game, _ -> true), player);
        try {
            long held = boardsOf(game, _ -> true).stream()
                    .filter(name -> eraser.erase(name, player))
                    .count();
            // A board that has been deleted may have been in this game.
            audit.erase(player, board -> boards.find(board).isEmpty(), game);
            return held;
        } catch (RuntimeException failure) {
            throw StoreFailures.asOutcomeUnknown(failure);
        }
    }
}
