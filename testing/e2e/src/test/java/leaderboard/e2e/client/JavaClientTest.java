package leaderboard.e2e.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import leaderboard.client.Batcher;
import leaderboard.client.Board;
import leaderboard.client.LeaderboardClient;
import leaderboard.client.LeaderboardException;
import leaderboard.client.Outcome;
import leaderboard.client.PageStream;
import leaderboard.client.ReadOption;
import leaderboard.client.Standings;
import leaderboard.client.Submission;
import leaderboard.client.reply.Change;
import leaderboard.client.reply.Division;
import leaderboard.client.reply.Entry;
import leaderboard.client.reply.Event;
import leaderboard.client.reply.GamePlayer;
import leaderboard.client.reply.GroupTotal;
import leaderboard.client.reply.Lookup;
import leaderboard.client.reply.PeriodState;
import leaderboard.client.reply.PeriodSummary;
import leaderboard.client.reply.Receipt;
import leaderboard.client.reply.RewardChange;
import leaderboard.testkit.Project;
import leaderboard.testkit.Proxy;
import leaderboard.testkit.RedisServer;
import leaderboard.testkit.Servers;
import leaderboard.testkit.Service;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Uses {@code leaderboard-client} against the packaged service. */
@Timeout(120)
class JavaClientTest {
    private static final String KEY = "java-client-test-admin-key";
    private static RedisServer redis;
    private static Service service;
    private static LeaderboardClient client;

    @BeforeAll
    static void start() {
        redis = RedisServer.start();
        Map<String, String> environment = new HashMap<>(Servers.newDatabase().environment());
        environment.putAll(Map.of("LEADERBOARD_REDIS_URL", redis.url(), "LEADERBOARD_ADMIN_KEY", KEY));
        service = Service.start(Project.jar(), environment);
        client = LeaderboardClient.of(service.url(), KEY);
    }

    @AfterAll
    static void stop() {
        service.close();
        redis.close();
    }

    @Test
    void aSubmissionWhoseReplyIsDroppedCountsOnce() {
        Standings standings = create("singles", "{}").period("alltime");
        try (var proxy = new Proxy(service)) {
            var lossy = LeaderboardClient.of(proxy.through(service.url()), KEY);
            for (int i = 0; i < 5; i++) {
                Submission submission = Submission.of("singles", "ada", 10);
                proxy.holdReplyTo(submission.id()).cut();
                assertThat(lossy.submit(submission).duplicate()).isTrue();
            }
        }
        assertThat(standings.player("ada").orElseThrow().entry().score()).isEqualTo("50");
    }

    @Test
    void gatheredSubmissionsCountOnceAndInOrderThoughRepliesAreDropped() {
        Standings sums = create("sums", "{\"cadences\": {\"alltime\": {}}}").period("alltime");
        Standings latest = create("latest", "{\"operator\": \"set\", \"cadences\": {\"alltime\": {}}}")
                .period("alltime");
        try (var proxy = new Proxy(service);
                Batcher batcher =
                        LeaderboardClient.of(proxy.through(service.url()), KEY).batcher()) {
            for (int round = 0; round < 3; round++) {
                List<CompletableFuture<Receipt>> receipts = new ArrayList<>();
                proxy.holdReplyTo("-" + (round * 1000 + 500) + "\"").cut();
                for (int i = round * 1000; i < (round + 1) * 1000; i++) {
                    receipts.add(batcher.submit(
                            Submission.of("sums", "p" + i % 50, 1).withId("match-" + i)));
                    receipts.add(batcher.submit(Submission.of("latest", "p" + i % 50, i / 50)));
                }
                batcher.flush();
                assertThat(receipts)
                        .allMatch(CompletableFuture::isDone)
                        .map(CompletableFuture::join)
                        .anyMatch(Receipt::duplicate);
            }
        }
        assertThat(sums.entries().stream())
                .hasSize(50)
                .allMatch(entry -> entry.score().intValue() == 60);
        assertThat(latest.entries().stream())
                .hasSize(50)
                .allMatch(entry -> entry.score().intValue() == 59);
    }

    @Test
    void aSubmissionThatWasGivenUpCanBeSentAgain() {
        Standings standings = create("resent", "{}").period("alltime");
        try (var proxy = new Proxy(service);
                var trap = proxy.holdReplyTo("ada")) {
            var hasty = LeaderboardClient.builder(proxy.through(service.url()), KEY)
                    .timeLimit(Duration.ofSeconds(1))
                    .build();
            var failure = catchThrowableOfType(
                    LeaderboardException.Unavailable.class, () -> hasty.submit(Submission.of("resent", "ada", 7)));
            trap.awaitReply();
            assertThat(client.submit(failure.submission().orElseThrow()).duplicate())
                    .isTrue();
        }
        assertThat(standings.player("ada").orElseThrow().entry().score()).isEqualTo("7");
    }

    @Test
    void scoresStayExact() {
        Standings whole =
                create("whole", "{\"subscores\": [{\"name\": \"kills\"}]}").period("alltime");
        client.submit(Submission.of("whole", "ada", Long.MAX_VALUE).withSubscores(Map.of("kills", Long.MAX_VALUE - 1)));
        client.submit(Submission.of("whole", "bo", Long.MAX_VALUE - 1));
        assertThat(whole.top(2).entries())
                .extracting(
                        entry -> entry.score().longValueExact(),
                        entry -> entry.subscores().get("kills"))
                .containsExactly(tuple(Long.MAX_VALUE, Long.MAX_VALUE - 1), tuple(Long.MAX_VALUE - 1, 0L));
        assertThat(whole.rankOf(BigDecimal.valueOf(Long.MAX_VALUE - 1)).rank()).isEqualTo(2);

        create("fine", "{\"decimals\": 9}");
        List<BigDecimal> scores = List.of(BigDecimal.valueOf(Long.MIN_VALUE, 9), new BigDecimal("1E-9"));
        assertThat(client.submitAll(scores.stream()
                        .map(score -> Submission.of("fine", "p" + score, score))
                        .toList()))
                .map(outcome -> outcome.receipt().periods().getFirst().score())
                .isEqualTo(scores);
    }

    @Test
    void everyFieldOfASubmissionArrives() {
        Standings standings = create("fields", "{\"components\": [\"one\", \"two\"], \"tieBreak\": \"given\"}")
                .period("alltime");
        Instant time = Instant.ofEpochMilli(System.currentTimeMillis());
        Receipt receipt = client.submit(Submission.of("fields", "ada", 3)
                .withOperator(Submission.Operator.BEST)
                .withComponent("two")
                .withTime(time)
                .withTieTime(time)
                .withCadences("alltime")
                .withMetadata(Map.of("replay", "r-1"))
                .withProfile(Map.of("nickname", "Ada")));
        assertThat(receipt.periods())
                .extracting(Change::period, Change::status)
                .containsExactly(tuple("alltime", Change.Status.APPLIED));
        Entry entry = standings
                .top(1, ReadOption.PROFILE, ReadOption.METADATA, ReadOption.MOVEMENT)
                .entries()
                .getFirst();
        assertThat(List.of(entry.tieTime(), entry.components().get("two"), entry.metadata(), entry.profile()))
                .containsExactly(time, BigDecimal.valueOf(3), Map.of("replay", "r-1"), Map.of("nickname", "Ada"));
    }

    @Test
    void oddIdsReachTheirOwnPlayers() {
        Board board = create("odd", "{\"game\": \"odd\"}");
        for (String id : List.of(
                "a/b",
                "a%2Fb",
                "100%",
                "a;b=c",
                "...",
                "../a",
                "a.json",
                "a b+c",
                "a?b#c",
                "a\\b",
                "*",
                "龍".repeat(42),
                "🙂")) {
            client.submit(Submission.of("odd", id, 1));
            board.profile(id).put(Map.of("nickname", id));
            Entry entry = board.period("alltime")
                    .player(id, ReadOption.PROFILE, ReadOption.viewer(id))
                    .orElseThrow()
                    .entry();
            assertThat(entry.player()).isEqualTo(id).isEqualTo(entry.profile().get("nickname"));
            board.profile(id).delete();
            assertThat(board.profile(id).get()).isEmpty();
        }
        client.game("odd").profile("a/b").put(Map.of("level", 3));
        GamePlayer home = client.game("odd").player("a/b", List.of("odd"));
        assertThat(home.profile()).isEqualTo(Map.of("level", 3));
        assertThat(home.boards().getFirst().periods())
                .hasSameSizeAs(board.player("a/b"))
                .hasSize(4);
    }

    @Test
    void pagesAndRanksAreRead() {
        Standings standings =
                create("long", "{\"cadences\": {\"alltime\": {}}}").period("alltime");
        client.submitAll(IntStream.range(0, 2100)
                        .mapToObj(i -> Submission.of("long", "p" + i, i))
                        .toList())
                .forEach(Outcome::receipt);
        assertThat(standings.entries(ReadOption.minScore(BigDecimal.valueOf(50)), ReadOption.COMPETITION).stream()
                        .map(entry -> entry.rank().intValue()))
                .isEqualTo(IntStream.rangeClosed(1, 2050).boxed().toList());
        assertThat(standings.page(standings.page(2, 2).previous(), 2).entries())
                .isEqualTo(standings.top(2).entries());
        assertThat(standings.player("p5", 1).orElseThrow().neighbours())
                .extracting(Entry::player)
                .containsExactly("p6", "p5", "p4");
        assertThat(standings.player("nobody")).isEmpty();
        Lookup friends = standings.lookup(List.of("p0", "p2099", "nobody"));
        assertThat(friends.entries())
                .extracting(Entry::rank, Entry::rankInGroup)
                .containsExactly(tuple(1L, 1L), tuple(2100L, 2L));
        assertThat(friends.missing()).containsExactly("nobody");
    }

    @Test
    void groupsAndLeaguesAreRead() {
        Board board = create("raid", """
                {"groups": {"guild": {"totals": true}}, "cadences": {"yearly": {
                  "league": {"tiers": ["bronze", "gold"], "size": 30, "promote": 7, "demote": 5}}}}""");
        client.submitAll(IntStream.range(0, 120)
                        .mapToObj(i -> Submission.of("raid", "p" + i, i).withGroups(Map.of("guild", "g/" + i)))
                        .toList())
                .forEach(Outcome::receipt);
        board.setGroups("p118", Map.of("guild", "g/119"));
        Standings year = board.period("yearly");
        assertThat(year.top(5, ReadOption.group("guild", "g/119")).entries())
                .extracting(Entry::player)
                .containsExactly("p119", "p118");
        await().untilAsserted(() -> assertThat(year.totals("guild").stream())
                .hasSize(119)
                .startsWith(new GroupTotal(1, "g/119", BigDecimal.valueOf(237), 2)));
        assertThat(year.total("guild", "g/117").rank()).isEqualTo(2);
        Division division = await().until(() -> year.division("p119").orElseThrow(), seat -> !seat.pending());
        assertThat(division.tier()).isEqualTo("bronze");
        assertThat(division.entries().getFirst().outcome()).isEqualTo(Entry.Move.PROMOTE);
    }

    @Test
    void aPrizeJobFindsWinnersAndAmendments() {
        Board board =
                create("cup", "{\"cadences\": {\"alltime\": {\"rewards\": [{\"name\": \"gold\", \"toRank\": 1}]}}}");
        client.submitAll(List.of(Submission.of("cup", "ada", 3), Submission.of("cup", "bo", 2)));
        service.client().post("/v1/boards/cup/periods/alltime/close?force=true").expect(202);
        Event archived = await().atMost(Duration.ofMinutes(1))
                .until(() -> client.events().ofBoard("cup").after(null).stream().findFirst(), Optional::isPresent)
                .orElseThrow();
        Standings standings = board.period(archived.period());
        assertThat(archived.rewards()).isEqualTo(Map.of("gold", 1L));
        assertThat(standings.entries(ReadOption.reward("gold")).stream())
                .extracting(Entry::player)
                .containsExactly("ada");
        assertThat(board.history("bo").stream())
                .extracting(standing -> standing.entry().rank())
                .containsExactly(2L);
        await().untilAsserted(() -> assertThat(board.periods().stream())
                .extracting(PeriodSummary::state)
                .containsExactly(PeriodState.ARCHIVED));

        service.client()
                .post("/v1/boards/cup/periods/alltime/amend", Map.of("disqualify", List.of("ada")))
                .expect(200);
        List<Event> later = client.events().ofTypes("period.archived", "period.amended").after(archived.id()).stream()
                .toList();
        assertThat(later).extracting(Event::type).containsExactly("period.amended");
        assertThat(standings.rewardChanges(later.getFirst().revision()).stream())
                .containsExactly(
                        new RewardChange("ada", "gold", null, null), new RewardChange("bo", null, "gold", null));
    }

    @Test
    void problemsAreTyped() {
        Board board = create("strict", "{\"maxScore\": 10, \"rateLimit\": {\"reads\": 1, \"per\": \"P1D\"}}");
        assertThatThrownBy(() -> board.create("{}")).isInstanceOf(LeaderboardException.Conflict.class);
        assertThatThrownBy(() -> client.board("absent").period("alltime").player("ada"))
                .isInstanceOf(LeaderboardException.NotFound.class);
        assertThatThrownBy(() -> LeaderboardClient.of(service.url(), "wrong")
                        .board("strict")
                        .player("ada"))
                .isInstanceOf(LeaderboardException.Denied.class);
        assertThat(client.submitAll(List.of(Submission.of("strict", "ada", 11), Submission.of("strict", "ada", 10))))
                .map(outcome ->
                        outcome.failure().map(LeaderboardException::code).orElse("accepted"))
                .containsExactly("score-out-of-range", "accepted");
        var limited = catchThrowableOfType(
                LeaderboardException.RateLimited.class,
                () -> IntStream.range(0, 3).forEach(_ -> board.player("ada", ReadOption.viewer("龍"))));
        assertThat(limited.retryAfter()).isPositive();
    }

    @Test
    void ranksComeWithSubmissionsScoresAndFriends() {
        Standings hour = create("live", """
                {"cadences": {"rolling": {"windows": [{"name": "1h", "length": "PT1H", "step": "PT1M"}]}}}""").period("rolling:1h");
        assertThat(client.submitAllAndRank(List.of(Submission.of("live", "ada", 10), Submission.of("live", "bo", 20))))
                .map(outcome -> outcome.receipt().periods().getFirst().rank())
                .containsExactly(2L, 1L);
        assertThat(client.submitAndRank(Submission.of("live", "ada", 20)).periods())
                .extracting(Change::period, Change::previousRank, Change::rank)
                .containsExactly(tuple("rolling:1h", 2L, 1L));
        assertThat(hour.rankOf(BigDecimal.valueOf(25), 1).neighbours())
                .extracting(Entry::player)
                .containsExactly("ada", "bo");
        assertThat(hour.lookupWithoutRanks(List.of("bo")).entries())
                .extracting(Entry::rank, Entry::rankInGroup)
                .containsExactly(tuple(null, 1L));
    }

    @Test
    void aStreamSurvivesADroppedConnectionAndEndsWithItsBoard() {
        create("watched", "{}");
        try (var proxy = new Proxy(service);
                PageStream stream = LeaderboardClient.of(proxy.through(service.url()), KEY)
                        .board("watched")
                        .period("alltime")
                        .follow(10, Duration.ofSeconds(1))) {
            proxy.holdReplyTo("/stream").cut();
            assertThat(stream.next().orElseThrow().entries()).isEmpty();
            client.submit(Submission.of("watched", "ada", Long.MAX_VALUE));
            assertThat(stream.next().orElseThrow().entries())
                    .extracting(Entry::score)
                    .containsExactly(BigDecimal.valueOf(Long.MAX_VALUE));
            service.client().delete("/v1/boards/watched?force=true").expect(204);
            assertThatThrownBy(() -> stream.forEach(_ -> {})).isInstanceOf(LeaderboardException.NotFound.class);
        }
    }

    private static Board create(String id, String definition) {
        Board board = client.board(id);
        board.create(definition);
        return board;
    }
}
