package leaderboard.api.player;

import java.time.Clock;
import java.util.List;
import leaderboard.api.access.Role;
import leaderboard.api.ranking.RankingJson;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.Listing;
import leaderboard.api.web.Route;
import leaderboard.archive.retention.Eraser;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.period.Period;
import leaderboard.shard.player.Moderation;
import leaderboard.shard.ranking.Periods;
import leaderboard.shard.ranking.Standings;
import leaderboard.shard.value.PlayerId;
import leaderboard.shard.value.Problem;
import leaderboard.shard.value.Times;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/boards/{board}")
final class ModerationController {
    private final Boards boards;
    private final Periods periods;
    private final Moderation moderation;
    private final Eraser eraser;
    private final Clock clock;

    ModerationController(Boards boards, Periods periods, Moderation moderation, Eraser eraser, Clock clock) {
        this.boards = boards;
        this.periods = periods;
        this.moderation = moderation;
        this.eraser = eraser;
        this.clock = clock;
    }

    @DeleteMapping("/players/{player}")
    @Route(role = Role.ADMIN, query = "period")
    void removePlayer(Exchange http) {
        PlayerId player = http.player();
        String named = http.query().text("period");
        boards.run(http.board(), board -> {
            if (named == null) {
                moderation.removeEverywhere(board, player);
            } else {
                remove(board, board.period(named, Times.now(clock)), player);
            }
        });
        http.replyEmpty();
    }

    private void remove(Board board, Period period, PlayerId player) {
        boolean sealed = periods.readIfThere(board, period, Standings::summary)
                .map(summary -> summary.state().isFinal())
                .orElse(true);
        if (sealed || !moderation.remove(board, period, player)) {
            throw Problem.Code.PERIOD_CLOSED.because(period.name() + " is sealed, so its entries cannot change");
        }
    }

    @PutMapping("/bans/{player}")
    @Route(role = Role.ADMIN)
    void ban(Exchange http) {
        PlayerId player = http.player();
        boards.run(http.board(), board -> moderation.ban(board, player));
        http.replyEmpty();
    }

    @DeleteMapping("/bans/{player}")
    @Route(role = Role.ADMIN)
    void liftBan(Exchange http) {
        PlayerId player = http.player();
        boards.run(http.board(), board -> moderation.lift(board, player));
        http.replyEmpty();
    }

    @GetMapping("/bans")
    @Route(
            role = Role.ADMIN,
            query = {"limit", "cursor"})
    void listBans(Exchange http) {
        Listing listing = Listing.of("bans", http.query());
        List<PlayerId> banned =
                boards.with(http.board(), board -> moderation.bans(board, listing.afterOrEmpty(), listing.wanted()));
        http.reply(json ->
                listing.writeObjects(json, banned, PlayerId::bytes, player -> RankingJson.player(json, player)));
    }

    @PostMapping("/players/{player}/erase")
    @Route(role = Role.ADMIN)
    void erase(Exchange http) {
        eraser.erase(http.board(), http.player());
        http.replyEmpty();
    }
}
