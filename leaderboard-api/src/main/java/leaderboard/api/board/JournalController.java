package leaderboard.api.board;

import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.Route;
import leaderboard.api.web.Routes;
import leaderboard.core.value.Times;
import leaderboard.service.journal.JournalAdmin;
import leaderboard.service.journal.Verifier;

@Routes
final class JournalController {

    private final JournalAdmin admin;

    JournalController(JournalAdmin admin) {
        this.admin = admin;
    }

    record Taken(String snapshotAt) {}

    @Route(method = "POST", path = "/v1/boards/{board}/snapshot", role = Role.ADMIN)
    Taken takeSnapshot(Exchange http) {
        return new Taken(Times.format(admin.snapshot(http.board())));
    }

    @Route(method = "POST", path = "/v1/boards/{board}/verify", role = Role.ADMIN, audited = false)
    Verifier.Result verifyBoard(Exchange http) {
        return admin.verify(http.board());
    }

    @Route(method = "POST", path = "/v1/boards/{board}/accept-loss", role = Role.ADMIN, query = "force")
    void acceptLoss(Exchange http) {
        admin.acceptLoss(http.board(), http.query().flag("force"));
        http.replyEmpty();
    }
}
