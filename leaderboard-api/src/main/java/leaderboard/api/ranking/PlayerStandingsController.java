package leaderboard.api.ranking;

import java.time.Clock;
import java.util.List;
import java.util.Objects;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.JsonBody;
import leaderboard.api.web.Listing;
import leaderboard.api.web.Route;
import leaderboard.archive.read.Histories;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.ShardRecords;
import leaderboard.shard.period.Period;
import leaderboard.shard.ranking.Periods;
import leaderboard.shard.ranking.PlayerQuery;
import leaderboard.shard.ranking.Ranking;
import leaderboard.shard.redis.Shard;
import leaderboard.shard.value.Times;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.core.JsonGenerator;

/** One player across a board's periods. Periods in which they have no entry are left out. */
@RestController
@RequestMapping("/v1/boards/{board}/players/{player}")
final class PlayerStandingsController {
    private final Reads reads;
    private final Periods periods;
    private final Histories histories;
    private final ShardRecords records;
    private final Clock clock;

    PlayerStandingsController(Reads reads, Periods periods, Histories histories, ShardRecords records, Clock clock) {
        this.reads = reads;
        this.periods = periods;
        this.histories = histories;
        this.records = records;
        this.clock = clock;
    }

    private record Found(PlayerQuery.Standing standing, RankingJson writer) {
        void write(JsonGenerator json) {
            RankingJson.summary(json, standing.summary());
            writer.entryField(json, standing.entry());
        }
    }

    @GetMapping
    @Route(
            role = Role.READ,
            query = {"ranking", "include"})
    void currentStandings(Exchange http) {
        List<Found> found = reads.onBoard(http, board -> {
            long now = Times.now(clock);
            List<Period> current = board.definition().cadences().keySet().stream()
                    .map(cadence -> board.calendar().at(cadence, now))
                    .filter(Objects::nonNull)
                    .toList();
            return find(http, board, current);
        });
        http.reply(json -> JsonBody.objects(json, "periods", found, one -> one.write(json)));
    }

    @GetMapping("/history")
    @Route(
            role = Role.READ,
            query = {"limit", "cursor", "ranking", "include"})
    void history(Exchange http) {
        Listing listing = Listing.of("periods", http.query());
        http.reserve(Include.of(http.query()).heap(listing.limit()));
        List<Found> found = reads.onBoard(
                http,
                board -> find(
                        http,
                        board,
                        histories.of(board, http.player(), PeriodCursors.after(listing), listing.wanted())));
        http.reply(json -> listing.writeObjects(
                json, found, one -> PeriodCursors.key(one.standing.summary().period()), one -> one.write(json)));
    }

    private List<Found> find(Exchange http, Board board, List<Period> wanted) {
        PlayerQuery query = new PlayerQuery(http.player(), null, http.query().label("ranking", Ranking.ORDINAL));
        Include include = Include.of(http.query());
        if (wanted.isEmpty()) {
            records.requireCurrent(new Shard(board, 0));
        }
        return wanted.stream()
                .flatMap(period -> periods
                        .readIfThere(board, period, standings -> {
                            PlayerQuery.Standing standing = query.run(standings);
                            return new Found(
                                    standing, reads.writer(board, standings, include, List.of(standing.entry())));
                        })
                        .stream())
                .toList();
    }
}
