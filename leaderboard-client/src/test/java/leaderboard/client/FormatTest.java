package leaderboard.client;

import static leaderboard.client.FakeService.reply;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import leaderboard.client.reply.Entry;
import leaderboard.client.reply.Event;
import leaderboard.client.reply.Page;
import leaderboard.client.reply.PeriodState;
import org.junit.jupiter.api.Test;

class FormatTest {
    @Test
    void aNewerServicesReplyStillFits() throws IOException {
        try (var service = new FakeService(reply(200, """
                {"period": "alltime", "state": "frozen", "weather": {"wind": [1]}, "entries": [
                  {"rank": null, "player": "ada", "score": 9223372036.854775807, "outcome": "retire", "badge": 3,
                   "metadata": {"share": 0.12345678901234567890}}]}"""))) {
            Page page = service.client().board("arcade").period("alltime").top(1);
            Entry entry = page.entries().get(0);
            assertThat(page.state()).isEqualTo(PeriodState.UNKNOWN);
            assertThat(entry.outcome()).isEqualTo(Entry.Move.UNKNOWN);
            assertThat(entry.rank()).isNull();
            assertThat(entry.score()).isEqualTo("9223372036.854775807");
            assertThat(entry.metadata()).containsEntry("share", new BigDecimal("0.12345678901234567890"));
            assertThat(entry.subscores()).isEmpty();
        }
    }

    @Test
    void aReplyThatIsNotJsonIsATypedFailure() throws IOException {
        try (var service = new FakeService(reply(200, "<html>Sign in</html>"))) {
            assertThatThrownBy(() -> service.client().submit(Submission.of("arcade", "ada", 1)))
                    .isExactlyInstanceOf(LeaderboardException.class)
                    .hasMessage("The reply could not be read");
        }
    }

    @Test
    void anEmptyPageDoesNotEndTheEvents() throws IOException {
        try (var service = new FakeService(
                reply(200, "{\"events\": [], \"next\": \"5\"}"),
                reply(
                        200,
                        "{\"events\": [{\"id\": \"6\", \"type\": \"new.type\", \"board\": \"a\"}], \"next\": \"6\"}"),
                reply(200, "{\"events\": [], \"next\": \"6\"}"))) {
            assertThat(service.client().events().after("1").stream())
                    .extracting(Event::type)
                    .containsExactly("new.type");
            assertThat(service.requests)
                    .extracting(FakeService.Request::uri)
                    .last()
                    .isEqualTo("/v1/events?after=6&limit=1000");
        }
    }

    @Test
    void aNameThatWouldLeadElsewhereIsRefused() {
        for (String name : List.of("", ".", "..", "half\ud800")) {
            assertThatThrownBy(() -> Call.segment(name)).isInstanceOf(IllegalArgumentException.class);
        }
    }

    @Test
    void aBadKeyIsNotQuoted() {
        assertThatThrownBy(() -> LeaderboardClient.of("http://localhost", "secret\nkey"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageNotContaining("secret");
    }
}
