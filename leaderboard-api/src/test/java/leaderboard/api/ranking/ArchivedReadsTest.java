package leaderboard.api.ranking;

import static leaderboard.api.support.Replies.json;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import leaderboard.api.model.Line;
import leaderboard.api.support.App;
import leaderboard.testkit.Reply;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArchivedReadsTest extends ReadContract {
    ArchivedReadsTest() {
        super(5, "archived");
    }

    @ParameterizedTest
    @MethodSource("samples")
    void theStandingsViewAgrees(Sample sample) {
        List<List<String>> rows = sample.board()
                .select(
                        "position, shared_rank, player, score, DATE_FORMAT(tie_time, '%Y-%m-%dT%T.%fZ'), COALESCE(subscores, components, '{}'), COALESCE(reward, ''), metadata",
                        sample.inGroup() ? "group_standings" : "standings",
                        (sample.inGroup() ? "AND HEX(group_value) = 'C3A93A31' " : "") + "ORDER BY position");
        assertThat(rows.stream().map(row -> line(row, 0))).isEqualTo(sample.lines("ordinal"));
        assertThat(rows.stream().map(row -> line(row, 1))).isEqualTo(sample.lines("competition"));
        for (List<String> row : rows) {
            assertThat(row.get(6)).isEqualTo(sample.rewardAt(Long.parseLong(row.get(0))));
            assertThat(Reply.JSON.readTree(row.get(7)).get("of").asString()).isEqualTo(row.get(2));
        }
    }

    @ParameterizedTest
    @MethodSource("wholeBoards")
    void theSummaryViewAgrees(Sample sample) {
        List<Line> lines = sample.lines("ordinal");
        List<String> row = sample.board()
                .select(
                        "cadence, period, starts_on, players, winner, incomplete, best_score, median_score",
                        "period_summary",
                        "")
                .getFirst();
        assertThat(row)
                .startsWith(
                        "monthly",
                        sample.period(),
                        sample.period().substring(8) + "-01",
                        Integer.toString(lines.size()),
                        lines.getFirst().player(),
                        "0");
        assertThat(new BigDecimal(row.get(6)))
                .isEqualByComparingTo(lines.getFirst().score());
        assertThat(new BigDecimal(row.get(7)))
                .isEqualByComparingTo(
                        lines.get(Math.ceilDiv(lines.size(), 2) - 1).score());
    }

    @Test
    void bothFiltersOfTheStandingsViewUseAnIndex() {
        Sample sample = samples().getFirst();
        App.DATABASE.sql("ANALYZE TABLE standing, period, board");
        String explain = "EXPLAIN FORMAT=TRADITIONAL SELECT * FROM standings WHERE board = '"
                + sample.board().name() + "' AND ";
        Map.of("period = '" + sample.period() + "'", "PRIMARY", "player = 'bob'", "by_player")
                .forEach((filter, index) -> assertThat(App.DATABASE.sql(explain + filter))
                        .filteredOn(step -> step.get(2).equals("s"))
                        .singleElement()
                        .satisfies(step ->
                                assertThat(step).containsAnyOf("ref", "range").contains(index)));
    }

    private static Line line(List<String> row, int rankColumn) {
        Map<String, String> parts = new TreeMap<>();
        json(row.get(5)).properties().forEach(part -> parts.put(part.getKey(), Line.number(part.getValue())));
        return new Line(
                Long.parseLong(row.get(rankColumn)),
                row.get(2),
                new BigDecimal(row.get(3)).stripTrailingZeros().toPlainString(),
                Instant.parse(row.get(4)),
                parts);
    }
}
