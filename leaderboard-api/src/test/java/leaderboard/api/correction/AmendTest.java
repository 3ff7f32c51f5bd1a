package leaderboard.api.correction;

import static leaderboard.api.support.Replies.assertHas;
import static leaderboard.api.support.Replies.assertProblem;
import static leaderboard.api.support.Replies.texts;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class AmendTest extends ServiceTest {
    private static final String AMEND = "/periods/alltime/amend";

    private TestBoard board;

    @BeforeEach
    void archiveWithABannedLeader() {
        board = TestBoard.create(
                "{'cadences':{'alltime':{'rewards':[{'name':'gold','toRank':1},{'name':'half','topPercent':50}]}}}");
        board.fill(5);
        board.submit("{'player':'p5','score':1,'metadata':{'a':1}}").expect(200);
        board.submit("{'player':'p1','score':50,'id':'fake'}").expect(200);
        board.ban("p5");
        assertProblem(board.post(AMEND), 409, "board-conflict");
        board.archive("alltime");
    }

    @Test
    void aVoidAndAReinstatementMakeOneRevision() {
        assertThat(board.standings("alltime")).containsExactly("p1=51", "p4=4", "p3=3", "p2=2");
        board.get("/periods/alltime/players/p5").expect(404);
        assertHas(board.post("/void", "{'player':'p1','ids':['fake']}").json(), "{'sealedPeriods':['alltime']}");
        String changes =
                "'changes':[{'player':'p1','from':'gold'},{'player':'p3','to':'half'},{'player':'p5','to':'gold'}]";
        assertHas(board.post(AMEND, "{'reinstate':['p5'],'dryRun':true}").json(), "{" + changes + "}");
        assertHas(board.page("alltime"), "{'revision':1,'total':4}");

        assertHas(board.post(AMEND, "{'reinstate':['p5']}").json(), "{'revision':2," + changes + "}");

        assertThat(board.standings("alltime")).containsExactly("p5=6", "p4=4", "p3=3", "p2=2", "p1=1");
        assertHas(
                board.read("/periods/alltime/players/p5?include=metadata").get("entry"),
                "{'metadata':{'a':1},'reward':'gold'}");
        assertThat(board.select("player", "standings", "AND reward = 'gold'")).containsExactly(List.of("p5"));
        assertHas(board.read("/periods/alltime/amendments/2"), "{" + changes + "}");
        assertHas(board.post(AMEND, "{'reinstate':['p5']}").json(), "{'revision':2,'changes':[]}");
        assertHas(
                App.ADMIN
                        .get("/v1/events?types=period.amended&board=" + board.name())
                        .json()
                        .at("/events/0"),
                "{'revision':2,'cadence':'alltime','total':5,'rewards':{'gold':1,'half':2}}");
        assertThat(board.events()).hasSize(1);
    }

    @Test
    void erasingACheatKeepsTheVoidOfTheirScore() {
        board.post("/void", "{'player':'p1','ids':['fake']}").expect(200);
        board.post("/players/p1/erase").expect(204);
        board.post(AMEND).expect(200);
        assertThat(board.standings("alltime"))
                .hasSize(4)
                .startsWith("p4=4")
                .last()
                .asString()
                .matches("erased-.*=1");
    }

    @Test
    void aPeriodsOnlyPlayerIsReinstatedWithTheMetadataThatAVoidLeft() {
        TestBoard other = TestBoard.create("{'cadences':{'alltime':{}}}");
        other.submit("{'player':'a','score':1,'metadata':{'a':1}}").expect(200);
        other.submit("{'player':'a','score':2,'id':'fake'}").expect(200);
        other.ban("a");
        other.archive("alltime");
        other.post("/void", "{'player':'a','ids':['fake']}").expect(200);

        other.post(AMEND, "{'reinstate':['a']}").expect(200);

        assertHas(
                other.read("/periods/alltime/players/a?include=metadata").get("entry"),
                "{'score':1,'metadata':{'a':1}}");
    }

    @Test
    void aDisqualificationCanBeUndoneAndErased() {
        JsonNode before = board.page("alltime").get("entries");
        assertProblem(board.post(AMEND, "{'disqualify':['p1','typo']}"), 404, "player-not-found");
        board.post(AMEND, "{'disqualify':['p1','p3']}").expect(200);
        assertThat(board.standings("alltime")).containsExactly("p4=4", "p2=2");
        assertThat(board.read("/players/p1/history").get("periods")).isEmpty();

        board.post(AMEND, "{'reinstate':['p1','p3']}").expect(200);

        assertThat(board.page("alltime").get("entries")).isEqualTo(before);
        board.post("/players/p1/erase").expect(204);
        assertThat(texts(board.read("/periods/alltime/amendments/2").get("changes"), "player"))
                .hasSize(2)
                .doesNotContain("p1");
    }
}
