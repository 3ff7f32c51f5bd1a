package leaderboard.api.board;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.servlet.http.HttpServletResponse;
import java.math.BigDecimal;
import java.util.List;
import leaderboard.api.access.Role;
import leaderboard.api.ranking.PeriodCursors;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.Listing;
import leaderboard.api.web.Route;
import leaderboard.api.web.Routes;
import leaderboard.core.period.PeriodState;
import leaderboard.core.ranking.Summary;
import leaderboard.core.store.CopyProgress;
import leaderboard.core.store.PeriodSize;
import leaderboard.core.store.ShardSize;
import leaderboard.core.value.Labels;
import leaderboard.core.value.Times;
import leaderboard.service.journal.JournalAdmin;
import leaderboard.service.period.PeriodAdmin;
import leaderboard.service.period.PeriodLists;
import org.jspecify.annotations.Nullable;

@Routes
final class PeriodController {

    private static final int SHARDS_PER_PAGE = 10_000;
    private static final long BYTES_PER_SHARD = 300;

    private final PeriodLists lists;
    private final PeriodAdmin admin;
    private final JournalAdmin journal;

    PeriodController(PeriodLists lists, PeriodAdmin admin, JournalAdmin journal) {
        this.journal = journal;
        this.lists = lists;
        this.admin = admin;
    }

    record PeriodJson(
            @JsonUnwrapped Summary summary,
            @JsonUnwrapped @Nullable CopyProgress copy) {}

    record PeriodList(List<PeriodJson> periods, @Nullable String next) {}

    record Closed(String period, String state) {}

    record ShardStats(int shard, long members, long ranked, long bytes) {
        ShardStats(ShardSize size) {
            this(size.shard(), size.players(), size.ranked(), size.bytes());
        }
    }

    record PeriodStats(String period, long members, long bytes, List<ShardStats> shards) {
        PeriodStats(PeriodSize size) {
            this(
                    size.period().name(),
                    size.sum(ShardSize::players),
                    size.sum(ShardSize::bytes),
                    size.shards().stream().map(ShardStats::new).toList());
        }
    }

    record Stats(
            int shards,
            BigDecimal journalLag,
            @Nullable String snapshotAt,
            JournalAdmin.@Nullable Snapshotting snapshotting,
            JournalAdmin.@Nullable Rebuild rebuild,
            JournalAdmin.@Nullable Voiding voiding,
            List<PeriodStats> periods,
            @Nullable String next) {}

    @Route(
            method = "GET",
            path = "/v1/boards/{board}/periods",
            role = Role.READ,
            query = {"limit", "cursor"})
    PeriodList listPeriods(Exchange http) {
        Listing listing = Listing.of("periods", http.query());
        List<PeriodLists.Listed> found =
                lists.withEntries(http.board(), PeriodCursors.after(listing), listing.wanted());
        return new PeriodList(
                listing.items(found, one -> new PeriodJson(one.summary(), one.copy())),
                listing.next(found, one -> PeriodCursors.place(one.summary().period())));
    }

    @Route(method = "POST", path = "/v1/boards/{board}/periods/{period}/close", role = Role.ADMIN, query = "force")
    Closed closePeriod(Exchange http) {
        PeriodState state =
                admin.close(http.board(), http.period(), http.query().flag("force"));
        http.response().setStatus(HttpServletResponse.SC_ACCEPTED);
        return new Closed(http.period(), Labels.of(state));
    }

    @Route(method = "POST", path = "/v1/boards/{board}/trim", role = Role.ADMIN)
    PeriodList trim(Exchange http) {
        return new PeriodList(
                admin.trim(http.board()).stream()
                        .map(summary -> new PeriodJson(summary, null))
                        .toList(),
                null);
    }

    @Route(
            method = "GET",
            path = "/v1/boards/{board}/stats",
            role = Role.ADMIN,
            query = {"limit", "cursor"})
    Stats stats(Exchange http) {
        JournalAdmin.Status status = journal.status(http.board());
        Listing listing = Listing.of("periods", http.query()).atMost(SHARDS_PER_PAGE / status.shards());
        http.reserve(BYTES_PER_SHARD * listing.limit() * status.shards());
        // The periods of a lost board cannot be measured, and its rebuild must still show.
        List<PeriodSize> sizes =
                admin.sizes(http.board(), PeriodCursors.after(listing), listing.wanted(), status.rebuild() != null);
        return new Stats(
                status.shards(),
                BigDecimal.valueOf(status.journalLag().toMillis(), 3),
                Times.formatOrNull(status.snapshotAt()),
                status.snapshotting(),
                status.rebuild(),
                status.voiding(),
                listing.items(sizes, PeriodStats::new),
                listing.next(sizes, size -> PeriodCursors.place(size.period())));
    }
}
