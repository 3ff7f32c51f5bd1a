package leaderboard.service.ranking;

import java.time.Clock;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import leaderboard.core.ranking.PageQuery;
import leaderboard.core.ranking.Ranked;
import leaderboard.core.ranking.Summary;
import leaderboard.core.value.Times;
import leaderboard.shard.LiveBoard;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Reads pages of a period's ranking. */
@Component
public final class Pages {

    private final ViewerReads reads;
    private final PeriodReader periods;
    private final FirstPages firstPages;
    private final DocumentReader documents;
    private final Clock clock;

    Pages(ViewerReads reads, PeriodReader periods, FirstPages firstPages, DocumentReader documents, Clock clock) {
        this.documents = documents;
        this.reads = reads;
        this.periods = periods;
        this.firstPages = firstPages;
        this.clock = clock;
    }

    /** The cursors are null where there is no more. */
    public record Page(
            Summary summary,
            List<Ranked> entries,
            Documents documents,
            @Nullable String previous,
            @Nullable String next) {}

    /**
     * Returns the page as the caller serialises it, so that all who ask for the same first page can share those bytes.
     *
     * @param reserveHeap is told how many bytes the page will take, if this caller is the one to fetch it
     */
    public PageBody read(
            ReadRequest read, PageOptions options, LongConsumer reserveHeap, Function<Page, byte[]> serialise) {
        return reads.call(read.board(), read.viewer(), live -> {
            PageRequest request = PageRequest.of(live.board(), read, options, Times.now(clock));
            Supplier<byte[]> fetch = () -> {
                reserveHeap.accept(options.include().heap(live.board().layout(), options.limit()));
                return serialise.apply(fetch(live, request));
            };
            return request.isFirstPage() ? firstPages.get(live, request, fetch) : new PageBody(fetch.get(), null);
        });
    }

    private Page fetch(LiveBoard live, PageRequest request) {
        return periods.read(live, request.period(), request.group(), standings -> {
            PageQuery.Page page = request.query().run(standings);
            Documents found = documents.read(
                    live,
                    standings,
                    request.include(),
                    page.summary(),
                    page.entries(),
                    request.query().ranking());
            return new Page(
                    page.summary(), page.entries(), found, request.previousCursor(page), request.nextCursor(page));
        });
    }
}
