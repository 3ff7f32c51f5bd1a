package leaderboard.api.board;

import java.nio.charset.StandardCharsets;
import java.util.List;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.Listing;
import leaderboard.api.web.Route;
import leaderboard.archive.board.BoardAdmin;
import leaderboard.archive.board.BoardPatcher;
import leaderboard.shard.board.Board;
import leaderboard.shard.board.DefinitionJson;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.value.Json;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/boards")
final class BoardController {
    private final Boards boards;
    private final BoardAdmin admin;
    private final BoardPatcher patcher;

    BoardController(Boards boards, BoardAdmin admin, BoardPatcher patcher) {
        this.boards = boards;
        this.admin = admin;
        this.patcher = patcher;
    }

    @GetMapping
    @Route(
            role = Role.READ,
            query = {"limit", "cursor"})
    void listBoards(Exchange http) {
        Listing listing = Listing.of("boards", http.query());
        List<Board> found = boards.list(listing.afterOrEmpty(), listing.wanted(), http.grant()::covers);
        http.reply(json -> listing.write(json, found, Board::name, board -> json.writeRawValue(definition(board))));
    }

    @GetMapping("/{board}")
    @Route(role = Role.READ)
    void getBoard(Exchange http) {
        reply(http, 200, boards.current(http.board()));
    }

    @PutMapping("/{board}")
    @Route(role = Role.ADMIN, body = true)
    void putBoard(Exchange http) {
        BoardAdmin.Put put = admin.put(http.board(), http.json());
        reply(http, put.created() ? 201 : 200, put.board());
    }

    @PatchMapping("/{board}")
    @Route(
            role = Role.ADMIN,
            query = {"force", "ended"},
            body = true)
    void patchBoard(Exchange http) {
        reply(
                http,
                200,
                patcher.patch(
                        http.board(),
                        http.json(),
                        http.query().flag("force"),
                        http.query().flag("ended")));
    }

    @DeleteMapping("/{board}")
    @Route(role = Role.ADMIN, query = "force")
    void deleteBoard(Exchange http) {
        admin.delete(http.board(), http.query().flag("force"));
        http.replyEmpty();
    }

    @PostMapping("/{board}/accept-loss")
    @Route(role = Role.ADMIN)
    void acceptLoss(Exchange http) {
        admin.acceptLoss(http.board());
        http.replyEmpty();
    }

    private static void reply(Exchange http, int status, Board board) {
        http.reply(status, definition(board).getBytes(StandardCharsets.UTF_8));
    }

    private static String definition(Board board) {
        return Json.plain(DefinitionJson.write(board.name(), board.definition()));
    }
}
