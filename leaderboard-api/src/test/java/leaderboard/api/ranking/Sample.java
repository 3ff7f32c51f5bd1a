package leaderboard.api.ranking;

import static leaderboard.testkit.ApiClient.encode;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import leaderboard.api.model.Line;
import leaderboard.api.model.Model;
import leaderboard.api.model.Rules;
import leaderboard.api.model.Score;
import leaderboard.api.support.App;
import leaderboard.api.support.TestBoard;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.key.ShardRouter;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A filled monthly period, and the model of what it, or its group {@link #TEAM}, must read as. */
record Sample(String label, TestBoard board, Rules rules, Model model, String period, boolean inGroup) {
    static final int PLAYERS = 130;

    private static final String CADENCES =
            "{'monthly':{'rewards':[{'name':'gold','toRank':3},{'name':'silver','topPercent':10},{'name':'never','toRank':5}]}}";

    /** Their order by UTF-8 differs from their order in Java and in MySQL's usual collation. */
    private static final List<String> ODD_IDS = List.of(
            "Bob",
            "bob",
            "bob b",
            "bob!",
            "Eder",
            "Éder",
            "ｚ",
            "😀",
            "a/b",
            "a\\b",
            "it's \"so\"",
            "100%",
            "a;b+c",
            "{#?}",
            "é".repeat(64));

    private static final String TEAM = "é:1";

    static List<Sample> all(int shards) {
        Instant now = App.CLOCK.instant();
        List<Sample> samples = new ArrayList<>();
        for (Rules rules : Rules.values()) {
            Random random = new Random(rules.name().hashCode());
            samples.add(of(
                    rules.name(),
                    rules,
                    shards,
                    IntStream.range(0, 3 * PLAYERS)
                            .mapToObj(n -> Score.random(random, rules, id(n % PLAYERS), now, 8))));
        }
        samples.add(of(
                "all tied", Rules.PLAIN, shards, IntStream.range(0, PLAYERS).mapToObj(n -> set(id(n), 7))));
        samples.add(of(
                "one shard leads",
                Rules.PLAIN,
                shards,
                IntStream.range(0, 900)
                        .mapToObj(n -> set(
                                id(n), n / 3 + (ShardRouter.shardOf(PlayerId.parse(id(n)), shards) == 0 ? 1000 : 0)))));
        samples.add(of("one player", Rules.PLAIN, shards, Stream.of(set("ada", 0))));
        for (Rules rules : List.of(Rules.PLAIN, List.of(Rules.values()).getLast())) {
            Random random = new Random(shards);
            samples.add(of(
                    "a group under " + rules,
                    rules,
                    shards,
                    true,
                    IntStream.range(0, 3 * PLAYERS)
                            .mapToObj(n -> Score.random(random, rules, id(n % PLAYERS), now, 8))));
        }
        return samples;
    }

    private static Sample of(String label, Rules rules, int shards, Stream<Score> scores) {
        return of(label, rules, shards, false, scores);
    }

    private static Sample of(String label, Rules rules, int shards, boolean inGroup, Stream<Score> scores) {
        ObjectNode definition =
                rules.definition(shards, inGroup ? CADENCES.replace("'name'", "'per':'team','name'") : CADENCES);
        if (inGroup) {
            definition.putObject("groups").putObject("team");
        }
        TestBoard board = TestBoard.create(definition);
        Model model = new Model(rules);
        List<Map<String, Object>> bodies = new ArrayList<>();
        for (Score score : scores.toList()) {
            if (!model.overflows(score)) {
                model.apply(score);
                Map<String, Object> body = score.body(rules);
                body.put("metadata", Map.of("of", score.player()));
                body.put("profile", Map.of("nickname", score.player()));
                bodies.add(body);
                if (inGroup) {
                    body.put("groups", Map.of("team", TEAM));
                    // Groups whose values sort just before and after it, and players in none, have the same scores.
                    Map<String, Object> outsider = score.body(rules);
                    outsider.put("player", "outsider" + bodies.size());
                    outsider.put(
                            "groups",
                            Map.of("team", List.of("é:", TEAM + "0", "").get(bodies.size() % 3)));
                    bodies.add(outsider);
                }
            }
        }
        board.submitAll(bodies);
        return new Sample(
                label,
                board,
                rules,
                model,
                "monthly:" + App.CLOCK.instant().toString().substring(0, 7),
                inGroup);
    }

    private static Score set(String player, long units) {
        return new Score(player, "set", units, List.of(), 0, App.CLOCK.instant(), Instant.EPOCH);
    }

    private static String id(int number) {
        return number < ODD_IDS.size() ? ODD_IDS.get(number) : "p" + number;
    }

    JsonNode read(String path) {
        return board.read(path(path));
    }

    String path(String rest) {
        return "/periods/" + period + rest
                + (inGroup ? (rest.contains("?") ? "&" : "?") + "group=" + encode("team:" + TEAM) : "");
    }

    List<Line> lines(String ranking) {
        return model.lines(ranking.equals("competition"), Set.of());
    }

    int total() {
        return model.units().size();
    }

    /** Empty for no reward. */
    String rewardAt(long position) {
        if (position <= 3) {
            return "gold";
        }
        return position <= Math.ceilDiv(total(), 10) ? "silver" : "";
    }

    @Override
    public String toString() {
        return label;
    }
}
