package leaderboard.api.board;

import java.time.Clock;
import java.util.List;
import leaderboard.api.access.Role;
import leaderboard.api.ranking.PeriodCursors;
import leaderboard.api.ranking.RankingJson;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.JsonBody;
import leaderboard.api.web.Listing;
import leaderboard.api.web.Route;
import leaderboard.archive.job.ArchiveStarter;
import leaderboard.archive.read.PeriodLists;
import leaderboard.archive.sql.PeriodRow;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.catalog.Sizes;
import leaderboard.shard.period.Period;
import leaderboard.shard.period.PeriodState;
import leaderboard.shard.ranking.Periods;
import leaderboard.shard.ranking.Standings;
import leaderboard.shard.ranking.Summary;
import leaderboard.shard.seal.Sealer;
import leaderboard.shard.trim.Trimmer;
import leaderboard.shard.value.Labels;
import leaderboard.shard.value.Problem;
import leaderboard.shard.value.Times;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/boards/{board}")
final class PeriodController {
    private final Boards boards;
    private final Periods periods;
    private final PeriodLists lists;
    private final Sealer sealer;
    private final ArchiveStarter archiving;
    private final Trimmer trimmer;
    private final Sizes sizes;
    private final Clock clock;

    PeriodController(
            Boards boards,
            Periods periods,
            PeriodLists lists,
            Sealer sealer,
            ArchiveStarter archiving,
            Trimmer trimmer,
            Sizes sizes,
            Clock clock) {
        this.boards = boards;
        this.periods = periods;
        this.lists = lists;
        this.sealer = sealer;
        this.archiving = archiving;
        this.trimmer = trimmer;
        this.sizes = sizes;
        this.clock = clock;
    }

    @GetMapping("/periods")
    @Route(
            role = Role.READ,
            query = {"limit", "cursor"})
    void listPeriods(Exchange http) {
        Listing listing = Listing.of("periods", http.query());
        List<PeriodLists.Listed> found = boards.with(
                http.board(), board -> lists.withEntries(board, PeriodCursors.after(listing), listing.wanted()));
        http.reply(json -> listing.writeObjects(
                json, found, one -> PeriodCursors.key(one.summary().period()), one -> {
                    RankingJson.summary(json, one.summary());
                    if (one.summary().state() == PeriodState.SEALED) {
                        json.writeNumberProperty(
                                "copied", one.copy().map(PeriodRow::copied).orElse(0L));
                        JsonBody.text(
                                json,
                                "lastError",
                                one.copy().map(PeriodRow::lastError).orElse(null));
                    }
                }));
    }

    @PostMapping("/periods/{period}/close")
    @Route(role = Role.ADMIN, query = "force")
    void closePeriod(Exchange http) {
        boolean force = http.query().flag("force");
        PeriodState state = boards.with(http.board(), board -> close(board, http.period(), force));
        http.reply(202, JsonBody.of(json -> {
            json.writeStringProperty("period", http.period());
            json.writeStringProperty("state", Labels.of(state));
        }));
    }

    private PeriodState close(Board board, String name, boolean force) {
        Period period = board.period(name, Times.now(clock));
        if (!period.name().equals(name)) {
            throw Problem.invalid("period must be a full name, such as " + period.name()
                    + ", so that a late or repeated call cannot close another");
        }
        PeriodState state = periods.readIfThere(board, period, Standings::summary)
                .map(Summary::state)
                .orElse(PeriodState.ARCHIVED);
        if (state == PeriodState.OPEN && !force) {
            throw Problem.Code.BOARD_CONFLICT.because(name + " is still open; add ?force=true to close it for good");
        }
        if (state == PeriodState.ARCHIVED) {
            return state;
        }
        Problem.begun(() -> sealer.seal(board, period));
        archiving.start();
        return PeriodState.SEALED;
    }

    @PostMapping("/trim")
    @Route(role = Role.ADMIN)
    void trim(Exchange http) {
        List<Summary> trimmed = trimmer.trimNow(http.board());
        http.reply(json -> JsonBody.objects(json, "periods", trimmed, summary -> RankingJson.summary(json, summary)));
    }

    @GetMapping("/stats")
    @Route(role = Role.ADMIN)
    void stats(Exchange http) {
        List<Sizes.PeriodSize> live =
                boards.with(http.board(), board -> sizes.live(board, _ -> true).toList());
        http.reply(json -> JsonBody.objects(json, "periods", live, size -> {
            json.writeStringProperty("period", size.period().name());
            json.writeNumberProperty("members", size.sum(Sizes.ShardSize::members));
            json.writeNumberProperty("bytes", size.sum(Sizes.ShardSize::bytes));
            JsonBody.objects(json, "shards", size.shards(), shard -> {
                json.writeNumberProperty("shard", shard.shard());
                json.writeNumberProperty("members", shard.members());
                json.writeNumberProperty("ranked", shard.ranked());
                json.writeNumberProperty("bytes", shard.bytes());
            });
        }));
    }
}
