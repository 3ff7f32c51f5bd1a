package leaderboard.api.group;

import static leaderboard.api.support.Replies.assertHas;
import static leaderboard.api.support.Replies.assertProblem;
import static leaderboard.api.support.Replies.texts;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest.BodyPublishers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class GroupsTest extends ServiceTest {
    private static final String GUILDS = "'groups':{'guild':{'totals':true},'region':{}}";

    private static void score(TestBoard board, String player, Object score, String guild) {
        board.submit(Map.of("player", player, "score", score, "groups", Map.of("guild", guild)))
                .expect(200);
    }

    private static List<String> members(TestBoard board, String period, String guild) {
        return board.read("/periods/" + period + "/entries?limit=1000&group=guild:" + guild)
                .get("entries")
                .valueStream()
                .map(entry -> entry.get("player").asString() + "=" + entry.get("score"))
                .toList();
    }

    private static List<String> totals(TestBoard board) {
        return board.read("/periods/alltime/groups/guild/entries")
                .get("entries")
                .valueStream()
                .map(total -> total.get("group").asString() + "=" + total.get("score") + "/" + total.get("players"))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void groupsAndTotalsFollowAnyHistory(long seed) {
        Random random = new Random(seed);
        TestBoard board = TestBoard.create("{" + GUILDS + ",'shards':3,'operator':'increment','order':'"
                + (seed == 2 ? "asc" : "desc") + "','cadences':{'alltime':{'dropZeroScores':true},'monthly':{}}}");
        List<String> guilds = List.of("a", "a1", "b");
        Map<String, String> guildOf = new HashMap<>();
        for (int step = 0; step < 160; step++) {
            String player = "p" + random.nextInt(12);
            String guild = random.nextInt(6) == 0 ? "" : guilds.get(random.nextInt(3));
            int points = random.nextInt(7) - 3;
            switch (random.nextInt(24)) {
                case 0 -> board.ban(player);
                case 1, 2 -> board.delete("/bans/" + player).expect(204);
                case 3 -> board.delete("/players/" + player).expect(204);
                case 4 -> board.post("/trim").expect(200);
                case 5 ->
                    board.post("/void", Map.of("player", player, "ids", List.of("m" + random.nextInt(3))))
                            .expect(200);
                case 6 -> board.reshard(1 + random.nextInt(5));
                case 7 -> {
                    board.post("/snapshot").expect(200);
                }
                case 8 -> {
                    board.wipe();
                    board.post("/accept-loss").expect(204);
                }
                case 9 -> {
                    board.post("/players/" + player + "/erase").expect(204);
                    guildOf.remove(player);
                }
                case 10, 11 -> {
                    board.put("/players/" + player + "/groups", Map.of("guild", guild))
                            .expect(200);
                    guildOf.put(player, guild);
                }
                case 12, 13, 14, 15 ->
                    board.submit(Map.of("player", player, "score", points, "id", "m" + random.nextInt(3)));
                default -> {
                    List<String> cadences = random.nextBoolean() ? List.of("monthly") : List.of("alltime", "monthly");
                    if (board.submit(Map.of(
                                            "player",
                                            player,
                                            "score",
                                            points,
                                            "groups",
                                            Map.of("guild", guild),
                                            "cadences",
                                            cadences))
                                    .status()
                            == 200) {
                        guildOf.put(player, guild);
                    }
                }
            }
            if (step % 4 == 0) {
                assertGroups(board, guilds, guildOf);
            }
        }
        assertHas(board.post("/verify").expect(200).json(), "{'differences':0}");
        board.seal("alltime");
        List<String> sealed = totals(board);
        assertThat(sealed)
                .containsExactlyInAnyOrderElementsOf(guilds.stream()
                        .map(guild -> sum(guild, members(board, "alltime", guild)))
                        .filter(total -> !total.endsWith("/0"))
                        .toList());
        board.archive("alltime");
        assertGroups(board, guilds, guildOf);
        assertThat(totals(board)).isEqualTo(sealed);
    }

    private static void assertGroups(TestBoard board, List<String> guilds, Map<String, String> guildOf) {
        List<String> everyone = board.standings("alltime");
        for (String guild : guilds) {
            assertThat(members(board, "alltime", guild))
                    .isEqualTo(everyone.stream()
                            .filter(line -> guild.equals(guildOf.get(line.split("=", 2)[0])))
                            .toList());
        }
    }

    private static String sum(String guild, List<String> lines) {
        return guild + "="
                + lines.stream()
                        .mapToInt(line -> Integer.parseInt(line.split("=", 2)[1]))
                        .sum() + "/" + lines.size();
    }

    @Test
    void totalsAreExactBeyond64BitsAndTieByBytes() {
        TestBoard board = TestBoard.create("{" + GUILDS + "}");
        List.of("a", "b", "c").forEach(player -> score(board, player, Long.MAX_VALUE, "big"));
        List.of("d", "e").forEach(player -> score(board, player, Long.MIN_VALUE, "low"));
        score(board, "f", 1, "😀");
        score(board, "g", 1, "ｚ");
        for (int round = 0; round < 2; round++) {
            assertThat(totals(board))
                    .containsExactly("big=27670116110564327421/3", "ｚ=1/1", "😀=1/1", "low=-18446744073709551616/2");
            JsonNode page = board.read("/periods/alltime/groups/guild/entries?limit=3");
            assertHas(
                    board.read("/periods/alltime/groups/guild/entries?cursor="
                                    + page.get("next").asString())
                            .at("/entries/0"),
                    "{'rank':4,'group':'low'}");
            assertHas(board.read("/periods/alltime/groups/guild/entries/low"), "{'total':4}");
            assertProblem(board.get("/periods/alltime/groups/guild/entries/none"), 404, "not-found");
            assertProblem(board.get("/periods/alltime/groups/region/entries"), 404, "not-found");
            board.archive("alltime");
        }
    }

    @Test
    void anEndedPeriodKeepsItsGroupsAndALaterOneRemembersThem() {
        TestBoard board = TestBoard.create("{" + GUILDS + ",'lateWindow':'P2D'}");
        score(board, "ada", 5, "owls");
        moveTo("03-11T12:00:00");
        board.score("ada", 1);
        assertThat(members(board, "daily", "owls")).containsExactly("ada=1");
        board.submit(dated("{'player':'ada','score':2,'at':'YYYY-03-10T13:00:00Z','groups':{'guild':'voles'}}"))
                .expect(200);
        board.submit(dated("{'player':'bo','score':1,'at':'YYYY-03-10T13:00:00Z'}"))
                .expect(200);
        board.submit(dated("{'player':'bo','score':1,'at':'YYYY-03-10T14:00:00Z','groups':{'guild':'owls'}}"))
                .expect(200);
        assertThat(members(board, "daily:previous", "owls")).containsExactly("ada=7");
        assertThat(members(board, "daily", "voles")).containsExactly("ada=1");
        assertHas(board.read("/periods/alltime/players/ada").get("entry"), "{'groups':{'guild':'voles'}}");
    }

    @Test
    void aTrimmedPlayerIsStillRankedInTheirGroup() {
        TestBoard board = TestBoard.create("{" + GUILDS + ",'cadences':{'alltime':{'maxRanked':2}}}");
        board.fill(9);
        score(board, "p1", 0, "owls");
        board.post("/trim").expect(200);
        assertHas(board.read("/periods/alltime/players/p1").get("entry"), "{'rank':null}");
        assertHas(board.read("/periods/alltime/players/p1?group=guild:owls").get("entry"), "{'rank':1}");
    }

    @Test
    void anAmendmentMovesGroupRewardsAndErasureLeavesNoId() {
        TestBoard board = TestBoard.create(
                "{" + GUILDS
                        + ",'cadences':{'alltime':{'rewards':[{'name':'gold','toRank':1},{'name':'chief','toRank':1,'per':'guild'}]}}}");
        score(board, "cheat", 9, "owls");
        score(board, "ada", 5, "owls");
        score(board, "bo", 7, "voles");
        score(board, "wronged", 8, "voles");
        board.ban("wronged");
        board.archive("alltime");
        assertHas(board.events().getFirst(), "{'rewards':{'gold':1,'chief':2}}");

        assertHas(
                board.post("/periods/alltime/amend", "{'disqualify':['cheat'],'reinstate':['wronged']}")
                        .json(),
                """
   {'changes':[{'player':'ada','to':'chief','per':'guild'},{'player':'bo','from':'chief','per':'guild'},
   {'player':'cheat','from':'gold'},{'player':'cheat','from':'chief','per':'guild'},
   {'player':'wronged','to':'gold'},{'player':'wronged','to':'chief','per':'guild'}]}""");

        String next =
                board.read("/periods/alltime/amendments/2?limit=3").get("next").asString();
        assertThat(texts(
                        board.read("/periods/alltime/amendments/2?cursor=" + next)
                                .get("changes"),
                        "player"))
                .containsExactly("cheat", "wronged", "wronged");
        assertThat(totals(board)).containsExactly("voles=15/2", "owls=5/1");
        board.post("/players/ada/erase").expect(204);
        assertThat(members(board, "alltime", "owls")).singleElement().asString().matches("erased-.*=5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text/csv", "application/x-ndjson"})
    void anExportRestoresItsGroups(String type) {
        TestBoard board = TestBoard.create("{" + GUILDS + "}");
        score(board, "ada", 5, "=owls, \"inc\"");
        board.score("bo", 7);
        String file = App.ADMIN
                .withHeader("Accept", type)
                .get(board.path() + "/periods/alltime/export")
                .expect(200)
                .body();
        TestBoard copy = TestBoard.create("{" + GUILDS + "}");
        App.ADMIN
                .withHeader("Content-Type", type)
                .send("POST", copy.path() + "/imports?operator=set&cadences=alltime", BodyPublishers.ofString(file))
                .expect(200);
        assertThat(copy.page("alltime").get("entries"))
                .isEqualTo(board.page("alltime").get("entries"));
    }

    @Test
    void mistakesAreRefused() {
        TestBoard board = TestBoard.create("{" + GUILDS + "}");
        assertProblem(board.submit("{'player':'a','score':1,'groups':{'clan':'x'}}"), 400, "invalid-request");
        assertProblem(board.submit("{'player':'a','score':1,'groups':{'guild':' x'}}"), 400, "invalid-request");
        assertProblem(board.put("/players/a/groups", "{'league':'gold/1.0.1'}"), 400, "invalid-request");
        for (String query : List.of("group=clan:x", "group=guild", "group=guild:", "group=guild:x&include=movement")) {
            assertProblem(board.get("/periods/daily/entries?" + query), 400, "invalid-request");
        }
        assertProblem(board.patch("", "{'groups':{'region':null}}"), 409, "board-conflict");
        assertProblem(board.patch("", "{'groups':{'a':{},'b':{},'c':{}}}"), 400, "invalid-request");
        assertProblem(
                board.patch("", "{'cadences':{'monthly':{'rewards':[{'name':'x','toRank':1,'per':'league'}]}}}"),
                400,
                "invalid-request");
        assertProblem(
                board.patch("", "{'cadences':{'alltime':{'league':{'tiers':['a'],'size':2,'promote':1,'demote':1}}}}"),
                400,
                "invalid-request");
    }
}
