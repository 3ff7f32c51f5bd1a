package leaderboard.api.admin;

import jakarta.servlet.http.HttpServletResponse;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import leaderboard.api.access.Grant;
import leaderboard.api.access.Keys;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.Listing;
import leaderboard.api.web.Route;
import leaderboard.api.web.Routes;
import leaderboard.core.board.BoardPatterns;
import leaderboard.core.board.Names;
import leaderboard.core.value.Field;
import leaderboard.core.value.Labels;
import leaderboard.core.value.Problem;
import leaderboard.service.access.ApiKeys;
import org.jspecify.annotations.Nullable;

@Routes
final class KeyController {
    private final Keys keys;
    private final ApiKeys stored;

    KeyController(Keys keys, ApiKeys stored) {
        this.keys = keys;
        this.stored = stored;
    }

    /** The secret is there only when the key has just been made. */
    record KeyJson(
            String name,
            String role,
            @Nullable List<String> boards,
            @Nullable Boolean configured,
            @Nullable String key) {
        KeyJson(Grant grant, @Nullable Boolean configured, @Nullable String key) {
            this(grant.name(), Labels.of(grant.role()), grant.patterns(), configured, key);
        }
    }

    record KeyList(List<KeyJson> keys, @Nullable String next) {}

    @Route(method = "GET", path = "/v1/me", role = Role.READ)
    KeyJson me(Exchange http) {
        return new KeyJson(http.grant(), null, null);
    }

    @Route(method = "POST", path = "/v1/keys", role = Role.ADMIN, body = true, allBoards = true)
    KeyJson createKey(Exchange http) {
        Field body = Field.root(http.json()).only(List.of("name", "role", "boards"));
        String name = Names.key(body.get("name").text());
        Role role = body.get("role").label(Role.class);
        List<String> boards = body.get("boards").orNull(f -> f.list(100, Field::text));
        body.get("boards")
                .expect(
                        boards == null || (!boards.isEmpty() && boards.stream().allMatch(BoardPatterns::isPattern)),
                        "a list of board patterns such as game1-*, or left out for all");
        if (keys.isConfigured(name)) {
            throw ApiKeys.taken(name);
        }
        String secret = stored.create(name, Labels.of(role), boards == null ? null : String.join(",", boards));
        http.response().setStatus(HttpServletResponse.SC_CREATED);
        http.response().setHeader("Cache-Control", "no-store");
        return new KeyJson(Grant.of(name, role, boards), false, secret);
    }

    @Route(
            method = "GET",
            path = "/v1/keys",
            role = Role.ADMIN,
            query = {"limit", "cursor"},
            allBoards = true)
    KeyList listKeys(Exchange http) {
        Listing listing = Listing.of("keys", http.query());
        List<KeyJson> found = Stream.concat(
                        keys.configured().stream().map(grant -> new KeyJson(grant, true, null)),
                        stored.list().stream().map(key -> new KeyJson(Keys.grantOf(key), false, null)))
                .filter(key -> key.name.compareTo(listing.afterOrEmpty()) > 0)
                .sorted(Comparator.comparing(KeyJson::name))
                .toList();
        return new KeyList(listing.items(found, key -> key), listing.next(found, KeyJson::name));
    }

    @Route(method = "DELETE", path = "/v1/keys/{name}", role = Role.ADMIN, allBoards = true)
    void revokeKey(Exchange http) {
        if (keys.isConfigured(http.variable("name"))) {
            throw Problem.Code.BOARD_CONFLICT.because(
                    "This key is in the service's settings; take it out of those and restart");
        }
        stored.revoke(http.variable("name"));
        http.replyEmpty();
    }
}
