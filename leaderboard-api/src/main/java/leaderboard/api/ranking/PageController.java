package leaderboard.api.ranking;

import jakarta.servlet.http.HttpServletResponse;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.JsonBody;
import leaderboard.api.web.Query;
import leaderboard.api.web.Route;
import leaderboard.api.web.Routes;
import leaderboard.service.ranking.EntryJson;
import leaderboard.service.ranking.PageBody;
import leaderboard.service.ranking.PageOptions;
import leaderboard.service.ranking.Pages;

@Routes
final class PageController {

    private final Pages pages;

    PageController(Pages pages) {
        this.pages = pages;
    }

    @Route(
            method = "GET",
            path = "/v1/boards/{board}/periods/{period}/entries",
            role = Role.READ,
            query = {"offset", "limit", "cursor", "minScore", "maxScore", "reward", "ranking", "include", "group"})
    void entries(Exchange http) {
        PageBody body =
                pages.read(ReadParameters.request(http), options(http), http::reserve, PageController::serialise);
        if (body.digest() != null) {
            String etag = '"' + body.digest() + '"';
            http.response().setHeader("ETag", etag);
            String known = http.header("If-None-Match");
            if (known != null && (known.contains(etag) || known.equals("*"))) {
                http.response().setStatus(HttpServletResponse.SC_NOT_MODIFIED);
                return;
            }
        }
        http.reply(body.bytes());
    }

    private static PageOptions options(Exchange http) {
        Query query = http.query();
        return new PageOptions(
                query.text("offset") == null ? null : query.whole("offset", 0, Long.MAX_VALUE, 0),
                query.text("cursor"),
                query.limit(),
                query.number("minScore"),
                query.number("maxScore"),
                query.text("reward"),
                query.text("ranking") == null ? null : ReadParameters.ranking(http),
                ReadParameters.include(http));
    }

    private static byte[] serialise(Pages.Page page) {
        return JsonBody.of(json -> {
            RankingJson.summary(json, page.summary());
            JsonBody.text(json, "movementSince", RankingJson.movementSince(page.documents()));
            JsonBody.objects(json, "entries", page.entries(), entry -> EntryJson.write(json, entry, page.documents()));
            JsonBody.text(json, "previous", page.previous());
            JsonBody.text(json, "next", page.next());
        });
    }
}
