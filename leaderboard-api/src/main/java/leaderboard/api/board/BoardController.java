package leaderboard.api.board;

import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.JsonBody;
import leaderboard.api.web.Listing;
import leaderboard.api.web.Route;
import leaderboard.api.web.Routes;
import leaderboard.core.board.Board;
import leaderboard.core.board.DefinitionJson;
import leaderboard.core.board.Games;
import leaderboard.core.board.Names;
import leaderboard.core.value.Field;
import leaderboard.core.value.Json;
import leaderboard.core.value.Problem;
import leaderboard.service.board.BoardAdmin;
import leaderboard.service.board.BoardPatcher;
import leaderboard.service.board.Boards;
import tools.jackson.databind.JsonNode;

@Routes
final class BoardController {

    private final Boards boards;
    private final BoardAdmin admin;
    private final BoardPatcher patcher;

    BoardController(Boards boards, BoardAdmin admin, BoardPatcher patcher) {
        this.boards = boards;
        this.admin = admin;
        this.patcher = patcher;
    }

    record Changes(List<DefinitionJson.Change> changes) {}

    /** A definition can take 100 KB, so they are written one at a time. */
    @Route(
            method = "GET",
            path = "/v1/boards",
            role = Role.READ,
            query = {"limit", "cursor"})
    void listBoards(Exchange http) {
        Listing listing = Listing.of("boards", http.query());
        List<Board> found = boards.list(
                listing.afterOrEmpty(),
                listing.wanted(),
                name -> !Games.isGame(name) && http.grant().covers(name));
        http.largeReply(json -> {
            json.writeArrayPropertyStart("boards");
            listing.items(found, board -> board).forEach(board -> json.writeRawValue(Json.plain(definition(board))));
            json.writeEndArray();
            JsonBody.text(json, "next", listing.next(found, Board::name));
        });
    }

    @Route(method = "GET", path = "/v1/boards/{board}", role = Role.READ)
    JsonNode getBoard(Exchange http) {
        return definition(boards.current(http.board()));
    }

    @Route(
            method = "PUT",
            path = "/v1/boards/{board}",
            role = Role.ADMIN,
            query = {"apply", "dryRun", "force", "ended"},
            body = true)
    Object putBoard(Exchange http) {
        if (!http.query().flag("apply")
                && (http.query().flag("dryRun")
                        || http.query().flag("force")
                        || http.query().flag("ended"))) {
            throw Problem.invalid("dryRun, force and ended need apply=true");
        }
        requireRightToGame(http, true);
        if (http.query().flag("apply") && boards.find(http.board()).isPresent()) {
            BoardPatcher.Patched patched = patcher.apply(http.board(), http.json(), options(http));
            return http.query().flag("dryRun") ? new Changes(patched.changes()) : noted(http, patched);
        }
        if (http.query().flag("dryRun")) {
            return new Changes(patcher.planNew(http.board(), http.json()));
        }
        BoardAdmin.Put put = admin.put(http.board(), http.json());
        http.response().setStatus(put.created() ? HttpServletResponse.SC_CREATED : HttpServletResponse.SC_OK);
        return definition(put.board());
    }

    @Route(
            method = "PATCH",
            path = "/v1/boards/{board}",
            role = Role.ADMIN,
            query = {"force", "ended"},
            body = true)
    JsonNode patchBoard(Exchange http) {
        requireRightToGame(http, false);
        return noted(http, patcher.patch(http.board(), http.json(), options(http)));
    }

    @Route(method = "DELETE", path = "/v1/boards/{board}", role = Role.ADMIN, query = "force")
    void deleteBoard(Exchange http) {
        admin.delete(http.board(), http.query().flag("force"));
        http.replyEmpty();
    }

    /** A board opens its game's profiles and bans to its keys, so a limited key may not enter another's game, nor leave its own. */
    private void requireRightToGame(Exchange http, boolean isWholeDefinition) {
        if (http.grant().patterns() == null
                || !(isWholeDefinition || http.json().has("game"))) {
            return;
        }
        String game = Field.root(http.json()).get("game").or(Games.DEFAULT, Field::text);
        boolean allowed = boards.find(http.board())
                .map(board -> board.definition().game().equals(game))
                .orElseGet(() -> game.equals(Games.DEFAULT)
                        || boards.find(Games.boardOf(Names.game(game))).isEmpty()
                        || boards.inGame(game).stream().map(Board::name).anyMatch(http.grant()::covers));
        if (!allowed) {
            http.grant().requireAllBoards();
        }
    }

    private static BoardPatcher.Options options(Exchange http) {
        return new BoardPatcher.Options(
                http.query().flag("force"),
                http.query().flag("ended"),
                http.query().flag("dryRun"));
    }

    private static JsonNode noted(Exchange http, BoardPatcher.Patched patched) {
        http.noteChanges(patched.changes());
        return definition(patched.board());
    }

    private static JsonNode definition(Board board) {
        return DefinitionJson.write(board.name(), board.definition());
    }
}
