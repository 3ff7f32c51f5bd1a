package leaderboard.e2e.fault;

import static leaderboard.e2e.fault.Instances.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Gatherers;
import tools.jackson.databind.JsonNode;

/**
 * What the service has said of each submission, to hold against what it stored. A player's Nth submission adds 4^N, so
 * the Nth digit of their score in base 4 is the number of times that it was applied.
 */
final class Ledger {
    private static final int DIGITS = 30;
    /** Players who take turns: enough to reach every shard. */
    static final int PLAYERS = 60;

    private final Board board;
    private final List<Line> lines = new ArrayList<>();

    enum Answer {
        ACKNOWLEDGED,
        REFUSED,
        UNKNOWN
    }

    /** One submission. Every other one has an id. */
    final class Line {
        private final int number = lines.size();
        private final String player = "p" + (number / (PLAYERS * DIGITS) * PLAYERS + number % PLAYERS);
        private final int shift = 2 * (number / PLAYERS % DIGITS);
        private final boolean hasId = (number + number / PLAYERS) % 2 == 0;
        private final Set<String> closed = new HashSet<>();
        private Answer answer = Answer.UNKNOWN;
        private boolean resent;

        Map<String, Object> submission() {
            Map<String, Object> submission = board.submission(player, 1L << shift);
            if (hasId) {
                submission.put("id", "s" + number);
            }
            return submission;
        }

        /** Any status but these three breaks a promise. */
        void answered(int status, JsonNode reply) {
            assertThat(status).as("the status of %s", reply).isIn(200, 503, 504);
            answer = status == 200 ? Answer.ACKNOWLEDGED : status == 503 ? Answer.REFUSED : Answer.UNKNOWN;
            for (JsonNode period : reply.path("periods")) {
                if (period.path("status").asString().equals("closed")) {
                    closed.add(period.path("period").asString());
                }
            }
        }

        void neverSent() {
            answer = Answer.REFUSED;
        }

        boolean isAcknowledged() {
            return answer == Answer.ACKNOWLEDGED;
        }

        private int timesIn(Map<String, Long> scores) {
            return (int) (scores.getOrDefault(player, 0L) >> shift & 3);
        }

        private Set<Integer> allowed(String period, boolean archived) {
            return switch (answer) {
                case REFUSED -> Set.of(0);
                case UNKNOWN -> Set.of(0, 1);
                // A duplicate's reply does not tell whether the original came before the seal.
                case ACKNOWLEDGED -> resent && archived ? Set.of(0, 1) : Set.of(closed.contains(period) ? 0 : 1);
            };
        }

        @Override
        public String toString() {
            return answer + (resent ? " on resending " : " ") + submission();
        }
    }

    Ledger(Board board) {
        this.board = board;
    }

    synchronized Line next() {
        var line = new Line();
        lines.add(line);
        return line;
    }

    /** Checks every period, resends whatever has an id and no sure outcome, and checks again. */
    void verify() {
        assertThat(lines).anyMatch(Line::isAcknowledged);
        compare();
        for (Line line : lines) {
            if (line.answer == Answer.UNKNOWN && line.hasId) {
                line.resent = true;
                eventually()
                        .untilAsserted(() -> line.answered(
                                200, board.submit(line.submission()).expect(200).json()));
            }
        }
        compare();
    }

    private void compare() {
        Map<String, Long> live = null;
        for (String period : board.periods()) {
            Map<String, Long> scores = new HashMap<>();
            eventually().untilAsserted(() -> readScores(period, scores));
            boolean archived = board.isArchived(period);
            for (Line line : lines) {
                assertThat(line.timesIn(scores))
                        .as("times that %s counts %s", period, line)
                        .isIn(line.allowed(period, archived));
                if (live != null && !archived && line.answer == Answer.UNKNOWN) {
                    assertThat(line.timesIn(scores))
                            .as("all periods or none count %s", line)
                            .isEqualTo(line.timesIn(live));
                }
            }
            live = archived ? live : scores;
        }
    }

    private void readScores(String period, Map<String, Long> scores) {
        lines.stream()
                .map(line -> line.player)
                .distinct()
                .gather(Gatherers.windowFixed(1000))
                .map(players ->
                        board.api().post(board.path("/periods/" + period + "/lookup"), Map.of("players", players)))
                .flatMap(reply -> reply.expect(200).json().path("entries").valueStream())
                .forEach(entry -> scores.put(
                        entry.path("player").asString(), entry.path("score").asLong()));
    }
}
