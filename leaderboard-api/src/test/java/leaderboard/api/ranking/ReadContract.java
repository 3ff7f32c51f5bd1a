package leaderboard.api.ranking;

import static leaderboard.api.support.Replies.assertHas;
import static leaderboard.api.support.Replies.assertProblem;
import static leaderboard.api.support.Replies.texts;
import static leaderboard.testkit.ApiClient.encode;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import leaderboard.api.model.Line;
import leaderboard.api.support.App;
import leaderboard.api.support.TestBoard;
import leaderboard.testkit.ApiClient;
import leaderboard.testkit.Reply;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** What every read answers, wherever the period is stored. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class ReadContract {
    private static final List<String> RANKINGS = List.of("ordinal", "competition");

    private final int shards;
    private final String state;
    private List<Sample> samples;
    private int year;

    ReadContract(int shards, String state) {
        this.shards = shards;
        this.state = state;
    }

    @BeforeAll
    void fill() {
        year = App.nextYear();
        samples = Sample.all(shards);
        if (state.equals("archived")) {
            samples.forEach(sample -> sample.board().archive(sample.period()));
        }
    }

    @AfterAll
    void deleteBoards() {
        TestBoard.deleteAll();
    }

    List<Sample> wholeBoards() {
        return samples.stream().filter(sample -> !sample.inGroup()).toList();
    }

    List<Sample> samples() {
        return samples;
    }

    @ParameterizedTest
    @MethodSource("samples")
    void pagesAtAnyOffset(Sample sample) {
        int total = sample.total();
        for (String ranking : RANKINGS) {
            List<Line> all = sample.lines(ranking);
            assertThat(entries(sample.read("/entries?ranking=" + ranking))).isEqualTo(slice(all, 0, 100));
            for (int offset : List.of(0, 1, 11, total / 7, total / 2, total - 1, total, total + 5000)) {
                JsonNode page = sample.read("/entries?limit=23&offset=" + offset + "&ranking=" + ranking);
                assertThat(entries(page)).as("%s at %d", ranking, offset).isEqualTo(slice(all, offset, 23));
                assertThat(page.has("next")).isEqualTo(offset + 23 < total);
                assertDescribesPeriod(sample, page);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void cursorsWalkBothWays(Sample sample) {
        for (String ranking : RANKINGS) {
            assertWalk(sample, "", ranking, sample.lines(ranking));
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void scoreRangesAreInclusiveAndKeepBoardWideRanks(Sample sample) {
        List<Long> units = sample.model().units();
        List<Long> rising = units.stream().sorted().toList();
        long low = rising.get(rising.size() / 4);
        long high = rising.get(rising.size() * 3 / 4);
        Map<String, Predicate<Long>> filters = Map.of(
                "&minScore=" + sample.rules().format(high), score -> score >= high,
                "&maxScore=" + sample.rules().format(low), score -> score <= low,
                "&minScore=" + sample.rules().format(low) + "&maxScore="
                                + sample.rules().format(high),
                        score -> score >= low && score <= high,
                "&minScore=" + sample.rules().format(Long.MAX_VALUE), score -> score == Long.MAX_VALUE);
        List<Line> all = sample.lines("competition");
        filters.forEach((filter, wanted) -> {
            List<Line> within = IntStream.range(0, all.size())
                    .filter(i -> wanted.test(units.get(i)))
                    .mapToObj(all::get)
                    .toList();
            assertWalk(sample, filter, "competition", within);
            assertThat(entries(sample.read("/entries?ranking=competition&offset=3&limit=9" + filter)))
                    .isEqualTo(slice(within, 3, 9));
        });
    }

    @ParameterizedTest
    @MethodSource("samples")
    void rewardsFollowTheOrdinalRank(Sample sample) {
        List<Line> all = sample.lines("ordinal");
        assertThat(texts(sample.read("/entries?limit=1000&ranking=competition").get("entries"), "reward"))
                .isEqualTo(
                        all.stream().map(line -> sample.rewardAt(line.rank())).toList());
        for (String reward : List.of("gold", "silver", "never")) {
            assertWalk(
                    sample,
                    "&reward=" + reward,
                    "ordinal",
                    all.stream()
                            .filter(line -> sample.rewardAt(line.rank()).equals(reward))
                            .toList());
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aPlayerHasRankShareAndNeighbours(Sample sample) {
        int total = sample.total();
        for (String ranking : RANKINGS) {
            List<Line> all = sample.lines(ranking);
            for (int index : IntStream.of(0, 1, 4, total / 2, total - 3, total - 1)
                    .filter(i -> i >= 0 && i < total)
                    .toArray()) {
                Line line = all.get(index);
                int around = index == 4 ? 100 : 3;
                JsonNode reply =
                        sample.read("/players/" + encode(line.player()) + "?around=" + around + "&ranking=" + ranking);
                long below =
                        all.stream().filter(other -> other.rank() > line.rank()).count();
                assertThat(Line.of(reply.get("entry"))).isEqualTo(line);
                assertThat(reply.get("entry").path("reward").asString("")).isEqualTo(sample.rewardAt(index + 1));
                assertThat(reply.get("beatsPercent").decimalValue())
                        .isEqualByComparingTo(BigDecimal.valueOf(below * 10_000 / total, 2));
                int first = Math.max(0, Math.min(index - around, total - 2 * around - 1));
                assertThat(Line.all(reply.get("neighbours"))).isEqualTo(slice(all, first, 2 * around + 1));
                assertDescribesPeriod(sample, reply);
            }
        }
        assertProblem(
                sample.board().get(sample.path(sample.inGroup() ? "/players/outsider1" : "/players/BOB")),
                404,
                "player-not-found");
    }

    @ParameterizedTest
    @MethodSource("samples")
    void lookupRanksFriendsAmongThemselves(Sample sample) {
        for (String ranking : RANKINGS) {
            List<Line> friends = sample.lines(ranking).stream()
                    .filter(line -> line.player().hashCode() % 3 != 1)
                    .toList();
            List<String> asked = Stream.concat(
                            Stream.of("BOB"), friends.stream().map(Line::player).sorted())
                    .toList();
            JsonNode reply = sample.board()
                    .post(sample.path("/lookup?ranking=" + ranking), Map.of("players", asked))
                    .expect(200)
                    .json();
            assertThat(entries(reply)).isEqualTo(friends);
            assertThat(texts(reply.get("entries"), "rankInGroup"))
                    .isEqualTo(friends.stream()
                            .map(line -> Long.toString(1
                                    + friends.stream()
                                            .filter(other -> other.rank() < line.rank())
                                            .count()))
                            .toList());
            assertHas(reply, "{'missing':['BOB']}");
            assertDescribesPeriod(sample, reply);
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aScoreRanksAfterTheStrictlyBetter(Sample sample) {
        for (long score : List.of(Long.MIN_VALUE, -5L, -1L, 0L, 6L, 7L, 8L, 1100L, 1L << 53, Long.MAX_VALUE)) {
            long better = sample.model().units().stream()
                    .filter(units -> sample.rules().compare(units, score) < 0)
                    .count();
            assertHas(sample.read("/rank?score=" + sample.rules().format(score)), "{'rank':" + (better + 1) + "}");
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void percentilesRoundTheRankUp(Sample sample) {
        JsonNode percentiles =
                sample.read("/percentiles?top=0.1,1,10,33.3,50,100").get("percentiles");
        assertThat(texts(percentiles, "top")).containsExactly("0.1", "1", "10", "33.3", "50", "100");
        for (JsonNode percentile : percentiles) {
            int rank = Math.ceilDiv(
                    sample.total()
                            * percentile
                                    .get("top")
                                    .decimalValue()
                                    .movePointRight(1)
                                    .intValueExact(),
                    1000);
            assertThat(percentile.get("rank").intValue()).isEqualTo(rank);
            assertThat(Line.number(percentile.get("score")))
                    .isEqualTo(sample.lines("ordinal").get(rank - 1).score());
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void profilesAndMetadataComeOnlyWhenAskedFor(Sample sample) {
        assertThat(sample.read("/entries").toString()).doesNotContain("profile", "metadata");
        assertThat(sample.read("/entries?include=profile").toString()).doesNotContain("metadata");
        String leader = sample.lines("ordinal").getFirst().player();
        String include = "?include=profile,metadata";
        JsonNode player = sample.read("/players/" + encode(leader) + include + "&around=1");
        JsonNode lookup = sample.board()
                .post(sample.path("/lookup" + include), Map.of("players", List.of(leader)))
                .json();
        List<JsonNode> entries =
                new ArrayList<>(List.of(player.get("entry"), player.at("/neighbours/0"), lookup.at("/entries/0")));
        sample.read("/entries" + include + "&limit=1000").get("entries").forEach(entries::add);
        for (JsonNode entry : entries) {
            assertThat(List.of(entry.at("/profile/nickname"), entry.at("/metadata/of")))
                    .containsOnly(entry.get("player"));
        }
    }

    @ParameterizedTest
    @MethodSource("wholeBoards")
    void listsShowThePeriod(Sample sample) {
        Line last = sample.lines("ordinal").getLast();
        String player = "/players/" + encode(last.player());
        JsonNode standing = sample.board().read(player).at("/periods/0");
        assertHas(standing, "{'period':'%s','total':%d}".formatted(sample.period(), sample.total()));
        assertThat(Line.of(standing.get("entry"))).isEqualTo(last);
        assertThat(sample.board()
                        .read(player + "/history")
                        .get("periods")
                        .valueStream()
                        .map(item -> Line.of(item.get("entry"))))
                .isEqualTo(state.equals("archived") ? List.of(last) : List.of());
        assertThat(sample.board().read("/periods").get("periods"))
                .singleElement()
                .satisfies(item -> assertDescribesPeriod(sample, item));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void theExportHasTheSameEntries(Sample sample) {
        String export = sample.board().get(sample.path("/export")).expect(200).body();
        assertThat(export.lines().map(Reply.JSON::readTree).map(Line::of)).isEqualTo(sample.lines("ordinal"));
    }

    @Test
    void anUnchangedFirstPageIsNotSentAgain() {
        String path = samples.getFirst().board().path() + "/periods/monthly/entries";
        ApiClient knowing =
                App.ADMIN.withHeader("If-None-Match", App.ADMIN.get(path).header("ETag"));
        assertThat(knowing.get(path).expect(304).body()).isEmpty();
        knowing.get(path + "?limit=3").expect(200);
    }

    private void assertDescribesPeriod(Sample sample, JsonNode reply) {
        assertHas(
                reply,
                "{'period':'%s','state':'%s','total':%d,'ranked':%d}"
                        .formatted(sample.period(), state, sample.total(), sample.total()));
        assertHas(reply, "{'startsAt':'%d-03-01T00:00:00Z','endsAt':'%d-04-01T00:00:00Z'}".formatted(year, year));
    }

    /** Follows {@code next} to the end and {@code previous} back; only the cursor carries the filter. */
    private static void assertWalk(Sample sample, String filter, String ranking, List<Line> expected) {
        int limit = expected.size() / 4 + 1;
        String path = "/entries?ranking=" + ranking + "&limit=" + limit;
        JsonNode page = sample.read(path + filter);
        int offset = 0;
        for (; offset + limit < expected.size(); offset += limit) {
            assertThat(entries(page)).as("%s on at %d", filter, offset).isEqualTo(slice(expected, offset, limit));
            page = sample.read(path + "&cursor=" + encode(page.get("next").asString()));
        }
        assertThat(page.has("next")).as("%s has no more", filter).isFalse();
        for (; offset > 0; offset -= limit) {
            assertThat(entries(page)).as("%s back at %d", filter, offset).isEqualTo(slice(expected, offset, limit));
            page = sample.read(path + "&cursor=" + encode(page.get("previous").asString()));
        }
        assertThat(entries(page)).as(filter).isEqualTo(slice(expected, 0, limit));
        assertThat(page.has("previous")).as("%s has none before", filter).isFalse();
    }

    private static List<Line> entries(JsonNode page) {
        return Line.all(page.get("entries"));
    }

    private static List<Line> slice(List<Line> lines, int offset, int limit) {
        return lines.stream().skip(offset).limit(limit).toList();
    }
}
