package leaderboard.api.score;

import static leaderboard.api.support.Replies.assertHas;
import static leaderboard.api.support.Replies.assertProblem;
import static leaderboard.api.support.Replies.texts;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Something that is left out must not win, and a score that missed a period must say so. */
class MissingValuesTest extends ServiceTest {
    private static final String STAGES = "'order':'asc','operator':'best','components':['m1','m2']";

    @Test
    void anAscendingSubscoreIsRequiredWhereZeroWouldWin() {
        TestBoard board = TestBoard.create("{'subscores':[{'name':'secs','order':'asc'},{'name':'stars'}]}");
        for (String operator : List.of("set", "best")) {
            String start = "{'player':'ada','score':1,'operator':'" + operator + "'";
            assertThat(board.submit(start + "}").expect(400).body()).contains("subscores.secs is required");
            board.submit(start + ",'subscores':{'secs':null}}").expect(400);
            board.submit(start + ",'subscores':{'secs':7}}").expect(200);
        }
        assertHas(board.score("ada", 1).at("/periods/0"), "{'score':2,'subscores':{'secs':7,'stars':0}}");
    }

    @Test
    void aSkippedStageCountsAsTheBoardSays() {
        assertThat(TestBoard.unused("stages")
                        .put("", "{" + STAGES + "}")
                        .expect(400)
                        .body())
                .contains("missingComponent");
        TestBoard board = TestBoard.create("{" + STAGES + ",'missingComponent':600}");
        board.submit("{'player':'finn','score':60,'component':'m1'}").expect(200);
        board.submit("{'player':'finn','score':700,'component':'m2'}").expect(200);
        board.submit("{'player':'quade','score':90,'component':'m1'}").expect(200);
        board.submit("{'player':'ro','score':5,'component':'m2','operator':'increment'}")
                .expect(200);
        assertProblem(board.patch("", "{'missingComponent':1}"), 409, "board-conflict");
        board.archive("alltime");
        assertThat(board.standings("alltime")).containsExactly("ro=605", "quade=690", "finn=760");
        assertHas(board.page("alltime").at("/entries/1"), "{'components':{'m1':90,'m2':600}}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"{'missingComponent':1}", "{'components':['a','b'],'missingComponent':9223372036854775807}"})
    void missingComponentMustMakeSense(String definition) {
        assertThat(TestBoard.unused("stages").put("", definition).expect(400).body())
                .contains("missingComponent");
    }

    @Test
    void aScoreThatMissedAPeriodIsPartialAlsoWhenItIsSentAgain() {
        TestBoard board = TestBoard.create("{'cadences':{'alltime':{},'daily':{},'monthly':{}}}");
        assertThat(board.score("ada", 1).has("partial")).isFalse();
        board.close("monthly:" + year + "-03");
        String late = dated("{'player':'ada','score':1,'id':'m','at':'YYYY-03-08T00:00:00Z'}");
        for (boolean duplicate : List.of(false, true)) {
            JsonNode reply = board.submit(late).expect(200).json();
            assertHas(reply, "{'partial':true,'duplicate':" + duplicate + "}");
            assertThat(texts(reply.get("periods"), "status"))
                    .containsExactly(duplicate ? "unchanged" : "applied", "closed", "closed");
        }
    }

    @Test
    void aStageThatWasNeverDrivenIsStillSoAfterAnExportIsRestored() {
        String definition = "{" + STAGES + ",'missingComponent':600}";
        TestBoard board = TestBoard.create(definition);
        board.submit("{'player':'ada','score':90,'component':'m1'}").expect(200);
        TestBoard copy = TestBoard.create(definition);
        copy.submit("{'player':'ada','score':1,'component':'m2'}").expect(200);
        App.ADMIN
                .withHeader("Content-Type", "application/x-ndjson")
                .post(
                        copy.path() + "/imports?operator=set&cadences=alltime",
                        board.get("/periods/alltime/export").body())
                .expect(200);
        assertThat(copy.standings("alltime")).containsExactly("ada=690");
        copy.submit("{'player':'ada','score':60,'component':'m2','operator':'increment'}")
                .expect(200);
        assertThat(copy.standings("alltime")).containsExactly("ada=150");
    }
}
