package leaderboard.api.score;

import static leaderboard.api.support.Replies.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import leaderboard.api.model.Line;
import leaderboard.api.model.Model;
import leaderboard.api.model.Rules;
import leaderboard.api.model.Score;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** A queue redelivers out of order, and the ranking must not depend on it. */
class ArrivalOrderTest extends ServiceTest {
    private static final String ALLTIME = "{'alltime':{}}";
    private static final int PLAYERS = 60;

    static Stream<Arguments> rulesAndOperators() {
        return Stream.of(Rules.values())
                .flatMap(rules -> Stream.of("increment", "set", "best").map(operator -> Arguments.of(rules, operator)));
    }

    @ParameterizedTest
    @MethodSource("rulesAndOperators")
    void datedSubmissionsGiveTheSameStandingsInAnyOrder(Rules rules, String operator) {
        Random random = new Random((rules + operator).hashCode());
        // A run of equal sets is dated exactly only if it is short: an entry does not remember every set.
        int each = operator.equals("set") ? 3 : 8;
        List<Score> scores = new ArrayList<>();
        Model inOrder = new Model(rules);
        for (int i = 0; i < PLAYERS * each; i++) {
            Score any = Score.random(random, rules, "p" + i % PLAYERS, App.CLOCK.instant(), 0);
            Instant at = App.CLOCK.instant().minusSeconds(10_000 - i);
            scores.add(new Score(
                    any.player(),
                    operator,
                    Math.abs(any.units()) % 3,
                    any.subscores(),
                    any.component(),
                    at,
                    Instant.EPOCH));
            inOrder.apply(scores.getLast());
        }
        for (int round = 0; round < 3; round++) {
            Collections.shuffle(scores, random);
            TestBoard board = TestBoard.create(rules.definition(3, ALLTIME));
            board.submitAll(scores.stream().map(score -> score.body(rules)).toList());
            assertThat(Line.all(board.page("alltime").get("entries"))).isEqualTo(inOrder.lines());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"reached", "joined"})
    void aDelayedSetLeavesANewerOneButAnUndatedSetAlwaysApplies(String tieBreak) {
        TestBoard board =
                TestBoard.create("{'operator':'set','tieBreak':'%s','cadences':%s}".formatted(tieBreak, ALLTIME));
        send(board, "ada", 1500, "08:00", "");
        send(board, "ada", 1500, "11:00", "");
        assertHas(send(board, "ada", 1200, "09:00", ",'metadata':{'old':true}"), "{'status':'unchanged','score':1500}");
        assertThat(entry(board, "ada").has("metadata")).isFalse();

        send(board, "ada", 1600, "12:00:30", "");
        assertHas(board.score("ada", 900).at("/periods/0"), "{'status':'applied','score':900}");
        assertHas(send(board, "ada", 1200, "11:59", ""), "{'status':'unchanged','score':900}");
    }

    @Test
    void eachComponentKeepsItsOwnLatestSetThroughABan() {
        TestBoard board =
                TestBoard.create("{'operator':'set','components':['a','b'],'cadences':%s}".formatted(ALLTIME));
        send(board, "ada", 10, "11:00", ",'component':'a'");
        board.ban("ada");
        board.delete("/bans/ada").expect(204);
        send(board, "ada", 5, "09:00", ",'component':'b'");
        send(board, "ada", 70, "10:00", ",'component':'a'");
        assertHas(
                entry(board, "ada"),
                dated("{'score':15,'components':{'a':10,'b':5},'tieTime':'YYYY-03-10T11:00:00Z'}"));
    }

    @Test
    void anIncrementOfZeroDoesNotDateAScore() {
        TestBoard board = TestBoard.create("{'cadences':%s}".formatted(ALLTIME));
        send(board, "tern", 0, "11:00", "");
        send(board, "wren", 100, "10:00", "");
        send(board, "tern", 100, "09:00", "");
        assertThat(board.standings("alltime")).containsExactly("tern=100", "wren=100");
    }

    @ParameterizedTest
    @ValueSource(strings = {"reached", "joined", "given"})
    void mergingBestsKeepsTheEarlierTieTime(String tieBreak) {
        TestBoard board = TestBoard.create("{'tieBreak':'%s','cadences':%s}".formatted(tieBreak, ALLTIME));
        String file = "player,score,tieTime\ncy,55,2026-01-01\ndo,55,2026-01-02\ncy,55,2026-01-03\ncy,10,2026-01-04\n";
        App.ADMIN
                .withHeader("Content-Type", "text/csv")
                .post(board.path() + "/imports?operator=best&cadences=alltime", file)
                .expect(200);
        assertThat(board.standings("alltime")).containsExactly("cy=55", "do=55");
    }

    @Test
    void theMetadataOfABestIsThatOfTheRecord() {
        TestBoard board = TestBoard.create("{'order':'asc','operator':'best','cadences':%s}".formatted(ALLTIME));
        send(board, "ada", 81, "08:00", ",'metadata':{'replay':1}");
        send(board, "ada", 90, "09:00", "");
        assertHas(entry(board, "ada"), "{'score':81,'metadata':{'replay':1}}");
        send(board, "ada", 70, "11:00", "");
        assertThat(entry(board, "ada").has("metadata")).isFalse();
        send(board, "ada", 70, "10:00", ",'metadata':{'replay':2}");
        send(board, "ada", 70, "10:30", ",'metadata':{'replay':3}");
        assertHas(entry(board, "ada"), "{'score':70,'metadata':{'replay':2}}");
    }

    private JsonNode send(TestBoard board, String player, long score, String time, String more) {
        return board.submit(
                        "{'player':'%s','score':%d,'at':'%d-03-10T%sZ'%s}".formatted(player, score, year, time, more))
                .expect(200)
                .json()
                .at("/periods/0");
    }

    private static JsonNode entry(TestBoard board, String player) {
        return board.read("/periods/alltime/players/" + player + "?include=metadata")
                .get("entry");
    }
}
