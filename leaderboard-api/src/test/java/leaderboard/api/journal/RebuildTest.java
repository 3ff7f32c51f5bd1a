package leaderboard.api.journal;

import static leaderboard.api.support.Replies.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.testkit.Reply;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two boards get the same random history. One is also wiped, rebuilt and resharded on the way, which must change nothing. */
class RebuildTest extends ServiceTest {
    private static final List<String> PERIODS = List.of("alltime", "daily", "daily:previous");
    private static final int PLAYERS = 12;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            1 | 'tieBreak':'reached'
            2 | 'tieBreak':'joined','order':'asc','operator':'best'
            3 | 'components':['a','b']
            4 | 'tieBreak':'given'
            """)
    void aRebuiltBoardEqualsOneThatWasLeftAlone(long seed, String settings) {
        Random random = new Random(seed);
        String definition = "{" + settings
                + ",'shards':3,'dedupeWindow':'P99D','cadences':{'alltime':{'dropZeroScores':true},'daily':{}}}";
        TestBoard quiet = TestBoard.create(definition);
        TestBoard rebuilt = TestBoard.create(definition);
        for (int step = 0; step < 150; step++) {
            App.CLOCK.set(App.CLOCK.instant().plusSeconds(step % 50 == 49 ? 86_400 : 1));
            Function<TestBoard, Reply> change = change(random, settings.contains("components"));
            assertThat(change.apply(rebuilt).status())
                    .isEqualTo(change.apply(quiet).status());
            switch (random.nextInt(25)) {
                case 0 -> rebuilt.post("/snapshot").expect(200);
                case 1 -> rebuilt.reshard(1 + random.nextInt(7));
                case 2 -> {
                    rebuilt.wipe();
                    rebuilt.post("/accept-loss").expect(204);
                }
                case 3 -> App.sweep();
                default -> {
                    continue;
                }
            }
            assertThat(contents(rebuilt)).as("after step %d", step).isEqualTo(contents(quiet));
        }
        assertHas(rebuilt.post("/verify").expect(200).json(), "{'differences':0}");
    }

    private static Function<TestBoard, Reply> change(Random random, boolean components) {
        String player = "p" + random.nextInt(PLAYERS);
        Map<String, Object> submission = new HashMap<>(Map.of(
                "player",
                player,
                "score",
                random.nextInt(5) - 2,
                "at",
                App.CLOCK.instant().minusSeconds(random.nextInt(5)).toString(),
                "operator",
                List.of("increment", "set", "best").get(random.nextInt(3))));
        Map.of(
                        "id",
                        "m" + random.nextInt(4),
                        "metadata",
                        Map.of("n", random.nextInt(9)),
                        "profile",
                        Map.of("n", random.nextInt(9)))
                .entrySet()
                .stream()
                .sorted(Map.Entry.comparingByKey())
                .filter(_ -> random.nextInt(3) == 0)
                .forEach(field -> submission.put(field.getKey(), field.getValue()));
        if (components) {
            submission.put("component", random.nextBoolean() ? "a" : "b");
        }
        return switch (random.nextInt(20)) {
            case 0 -> board -> App.ADMIN.put(board.path() + "/bans/" + player);
            case 1, 2 -> board -> board.delete("/bans/" + player);
            case 3 -> board -> board.delete("/players/" + player);
            case 4 -> board -> board.delete("/players/" + player + "/profile");
            case 5 -> board -> board.put("/players/" + player + "/profile", "{'own':true}");
            case 6 -> board -> board.post("/trim");
            default -> board -> board.submit(submission);
        };
    }

    private static List<String> contents(TestBoard board) {
        return Stream.concat(
                        PERIODS.stream().map(period -> "/periods/" + period + "/entries?include=profile,metadata"),
                        Stream.of("/bans"))
                .map(path -> board.get(path).body())
                .toList();
    }
}
