package leaderboard.api.ranking;

import static leaderboard.api.support.Replies.assertHas;
import static leaderboard.api.support.Replies.assertProblem;
import static leaderboard.api.support.Replies.texts;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A submission's previous rank, the neighbours of a score, and friends without ranks. */
class SmallReadsTest extends ServiceTest {
    private final TestBoard board = TestBoard.create("{'cadences':{'alltime':{'maxRanked':5}}}");

    @Test
    void aSubmissionGivesTheRankThatItsPlayerHad() {
        board.fill(10);
        assertHas(submit("p3", 6), "{'previousRank':8,'rank':3}");
        assertHas(submit("p10", -8), "{'previousRank':1,'rank':9}");
        assertHas(submit("p8", 0), "{'previousRank':3,'rank':3}");
        assertThat(submit("new", 4).has("previousRank")).isFalse();
        board.post("/trim").expect(200);
        assertThat(submit("p1", 100).has("previousRank")).isFalse();
    }

    @Test
    void aScoreHasNeighboursLiveAndArchived() {
        board.fill(10);
        for (int i = 0; i < 2; i++) {
            assertThat(neighbours("score=5&around=2")).containsExactly("4", "5", "6", "7");
            assertThat(neighbours("score=99&around=2")).containsExactly("1", "2", "3", "4");
            assertThat(neighbours("score=-1&around=1")).containsExactly("9", "10");
            assertThat(neighbours("score=5&around=0")).isEmpty();
            assertThat(board.read("/periods/alltime/rank?score=5").has("neighbours"))
                    .isFalse();
            board.archive("alltime");
        }
    }

    @Test
    void friendsWithoutRanksAreInOrderEvenWhenTrimmed() {
        board.fill(10);
        board.post("/trim").expect(200);
        String friends = "{'players':['p2','nobody','p9','p1','p2']}";
        for (int i = 0; i < 2; i++) {
            JsonNode found = board.post("/periods/alltime/lookup?ranks=false", friends)
                    .expect(200)
                    .json();
            assertHas(found, "{'total':10,'missing':['nobody']}");
            assertThat(texts(found.get("entries"), "player")).containsExactly("p9", "p2", "p1");
            assertThat(texts(found.get("entries"), "rankInGroup")).containsExactly("1", "2", "3");
            assertThat(found.findValues("rank")).isEmpty();
            board.archive("alltime");
        }
        assertProblem(
                board.post("/periods/alltime/lookup?ranks=false&include=movement", friends), 400, "invalid-request");
    }

    private JsonNode submit(String player, int score) {
        return board.post("/scores?rank=true", Map.of("player", player, "score", score))
                .expect(200)
                .json()
                .at("/periods/0");
    }

    private List<String> neighbours(String query) {
        return texts(board.read("/periods/alltime/rank?" + query).get("neighbours"), "rank");
    }
}
