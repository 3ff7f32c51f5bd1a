package leaderboard.api.admin;

import java.util.List;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.JsonBody;
import leaderboard.api.web.Listing;
import leaderboard.api.web.Route;
import leaderboard.api.web.Routes;
import leaderboard.core.store.AuditRecord;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.service.access.Audit;
import tools.jackson.core.JsonGenerator;

@Routes
final class AuditController {
    private static final long BYTES_PER_RECORD = 4000;

    private final Audit audit;

    AuditController(Audit audit) {
        this.audit = audit;
    }

    /** A key that is limited to some boards sees only their records. */
    @Route(
            method = "GET",
            path = "/v1/audit",
            role = Role.ADMIN,
            query = {"board", "player", "limit", "cursor"})
    void listAudit(Exchange http) {
        Listing listing = Listing.of("audit", http.query());
        http.reserve(BYTES_PER_RECORD * listing.limit());
        String after = listing.afterOrEmpty();
        if (!after.isEmpty() && after.length() != Long.BYTES + Integer.BYTES) {
            throw Problem.invalid("cursor is not one of this list's");
        }
        String board = http.query().text("board");
        String player = http.query().text("player");
        List<AuditRecord> found = audit.list(
                after.isEmpty() ? Long.MAX_VALUE : Bytes.toLong(after, 0, Long.BYTES),
                after.isEmpty() ? 0 : (int) Bytes.toLong(after, Long.BYTES, Integer.BYTES),
                board == null ? null : http.grant().require(board),
                player == null ? null : PlayerId.parse(player),
                record -> record.board() == null
                        ? http.grant().patterns() == null
                        : http.grant().covers(record.board()),
                listing.wanted());
        http.largeReply(json -> {
            JsonBody.objects(json, "records", listing.items(found, record -> record), record -> write(json, record));
            JsonBody.text(
                    json,
                    "next",
                    listing.next(
                            found,
                            record -> Bytes.ofLong(record.at()) + Bytes.ofNumber(record.nonce(), Integer.BYTES)));
        });
    }

    private static void write(JsonGenerator json, AuditRecord record) {
        json.writeStringProperty("at", Times.format(record.at()));
        json.writeStringProperty("key", record.keyName());
        json.writeStringProperty("action", record.action());
        JsonBody.text(json, "board", record.board());
        JsonBody.text(json, "game", record.game());
        JsonBody.text(json, "player", record.player());
        JsonBody.text(json, "reason", record.reason());
        JsonBody.raw(json, "request", record.request());
        JsonBody.raw(json, "changes", record.changes());
        json.writeBooleanProperty("finished", record.finished());
    }
}
