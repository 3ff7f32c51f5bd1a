package leaderboard.api.ranking;

import jakarta.servlet.http.HttpServletResponse;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.Route;
import leaderboard.api.web.Routes;
import leaderboard.service.ranking.PageBody;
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
                pages.read(ReadParameters.request(http), ReadParameters.page(http), http::reserve, RankingJson::page);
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
}
