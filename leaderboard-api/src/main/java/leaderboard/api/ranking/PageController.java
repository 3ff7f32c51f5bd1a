package leaderboard.api.ranking;

import jakarta.servlet.http.HttpServletResponse;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.JsonBody;
import leaderboard.api.web.Route;
import leaderboard.shard.ranking.PageQuery;
import leaderboard.shard.ranking.Periods;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
final class PageController {
    private final Reads reads;
    private final Periods periods;
    private final FirstPages firstPages;

    PageController(Reads reads, Periods periods, FirstPages firstPages) {
        this.reads = reads;
        this.periods = periods;
        this.firstPages = firstPages;
    }

    @GetMapping("/v1/boards/{board}/periods/{period}/entries")
    @Route(
            role = Role.READ,
            query = {"offset", "limit", "cursor", "minScore", "maxScore", "reward", "ranking", "include"})
    void entries(Exchange http) {
        Runnable reply = reads.onBoard(http, board -> {
            PageRequest request = PageRequest.of(http, board, () -> reads.period(http, board));
            if (request.isFirstPage()) {
                FirstPages.Body body = firstPages.get(request, () -> fetch(http, request));
                return () -> replyUnlessKnown(http, body);
            }
            byte[] body = fetch(http, request);
            return () -> http.reply(200, body);
        });
        reply.run();
    }

    private byte[] fetch(Exchange http, PageRequest request) {
        http.reserve(request.include().heap(request.query().limit()));
        return periods.read(request.board(), request.period(), standings -> {
            PageQuery.Page page = request.query().run(standings);
            RankingJson writer = reads.writer(request.board(), standings, request.include(), page.entries());
            return JsonBody.of(json -> {
                RankingJson.summary(json, page.summary());
                JsonBody.objects(json, "entries", page.entries(), entry -> writer.entry(json, entry));
                request.writeCursors(json, page);
            });
        });
    }

    private static void replyUnlessKnown(Exchange http, FirstPages.Body body) {
        http.response().setHeader("ETag", body.etag);
        String known = http.header("If-None-Match");
        if (known != null && (known.contains(body.etag) || known.equals("*"))) {
            http.response().setStatus(HttpServletResponse.SC_NOT_MODIFIED);
        } else {
            http.reply(200, body.json);
        }
    }
}
