package leaderboard.api.web;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import leaderboard.api.access.Role;
import leaderboard.core.board.Names;
import leaderboard.core.store.AuditRecord;
import leaderboard.core.value.Field;
import leaderboard.core.value.Json;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Texts;
import leaderboard.service.access.Audit;
import leaderboard.service.board.StoreFailures;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Puts an audit record around each admin call that changes anything, so that no handler can forget one. */
@Component
final class AuditTrail {
    private static final int MAX_REASON_BYTES = 1000;

    /** The fields of a body that name players. */
    private static final List<String> PLAYER_FIELDS = List.of("player", "disqualify", "reinstate");

    private final Audit audit;
    private final JsonMapper json;

    AuditTrail(Audit audit, JsonMapper json) {
        this.audit = audit;
        this.json = json;
    }

    <T extends @Nullable Object> T around(Route route, Exchange http, Supplier<T> handler) {
        if (route.role() != Role.ADMIN || route.method().equals("GET") || !route.audited()) {
            return handler.get();
        }
        // The body of an import is a file.
        JsonNode body = route.body() && !route.path().endsWith("/imports") ? http.optionalJson() : Json.object();
        if (http.query().flag("dryRun") || body.path("dryRun").booleanValue(false)) {
            return handler.get();
        }
        List<AuditRecord> begun = audit.begin(describe(http, body));
        try {
            T reply = handler.get();
            audit.finish(begun, http.changes() == null ? null : json.writeValueAsString(http.changes()));
            return reply;
        } catch (RuntimeException failure) {
            if (http.changes() == null
                    && StoreFailures.toProblem(failure)
                            .filter(problem -> problem.code() != Problem.Code.OUTCOME_UNKNOWN)
                            .isPresent()) {
                audit.withdraw(begun);
            }
            throw failure;
        }
    }

    private static Audit.Change describe(Exchange http, JsonNode body) {
        Map<String, String> path = http.variables();
        List<PlayerId> players = new ArrayList<>(path.containsKey("player") ? List.of(http.player()) : List.of());
        for (String name : PLAYER_FIELDS) {
            Field field = Field.root(body).get(name);
            Function<Field, PlayerId> player = one -> PlayerId.parse(one.path(), one.text());
            players.addAll(
                    field.or(List.of(), f -> f.node().isArray() ? f.list(1000, player) : List.of(player.apply(f))));
        }
        ObjectNode request = body instanceof ObjectNode fields ? fields.deepCopy() : Json.object();
        request.remove(PLAYER_FIELDS).remove("reason");
        if (players.size() > 1 && request.toString().length() > MAX_REASON_BYTES) {
            // Each player's record would have a copy. No valid call is this long.
            request.removeAll();
        }
        Stream.of("period", "name").filter(path::containsKey).forEach(name -> request.put(name, path.get(name)));
        http.query().asMap().forEach(request::put);
        return new Audit.Change(
                http.grant().name(),
                http.operation(),
                path.get("board"),
                path.containsKey("game") ? Names.game(http.variable("game")) : null,
                players,
                reason(Field.root(body)),
                request.isEmpty() ? null : request.toString());
    }

    private static @Nullable String reason(Field body) {
        String reason = body.get("reason").orNull(Field::text);
        if (reason != null && Texts.wellFormed("reason", reason).length() > MAX_REASON_BYTES) {
            throw Problem.invalid("reason may take " + MAX_REASON_BYTES + " bytes");
        }
        return reason;
    }
}
