package leaderboard.e2e.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import leaderboard.generated.ApiClient;
import leaderboard.generated.ApiException;
import leaderboard.generated.api.BoardsApi;
import leaderboard.generated.api.FilesApi;
import leaderboard.generated.api.PeriodsApi;
import leaderboard.generated.api.PlayersApi;
import leaderboard.generated.api.RankingsApi;
import leaderboard.generated.api.ScoresApi;
import leaderboard.generated.model.Ban;
import leaderboard.generated.model.Batch;
import leaderboard.generated.model.BatchItem;
import leaderboard.generated.model.BatchReceipt;
import leaderboard.generated.model.Board;
import leaderboard.generated.model.Cadence;
import leaderboard.generated.model.CadenceSettings;
import leaderboard.generated.model.Cadences;
import leaderboard.generated.model.Change;
import leaderboard.generated.model.Entry;
import leaderboard.generated.model.ErrorCode;
import leaderboard.generated.model.Event;
import leaderboard.generated.model.Friends;
import leaderboard.generated.model.ImportProgress;
import leaderboard.generated.model.ImportReceipt;
import leaderboard.generated.model.ListedPeriod;
import leaderboard.generated.model.Operator;
import leaderboard.generated.model.Order;
import leaderboard.generated.model.Page;
import leaderboard.generated.model.Percentile;
import leaderboard.generated.model.PeriodState;
import leaderboard.generated.model.PlayerPeriod;
import leaderboard.generated.model.Problem;
import leaderboard.generated.model.Ranking;
import leaderboard.generated.model.Reward;
import leaderboard.generated.model.Season;
import leaderboard.generated.model.Standing;
import leaderboard.generated.model.Submission;
import leaderboard.generated.model.Subscore;
import leaderboard.testkit.Project;
import leaderboard.testkit.RedisServer;
import leaderboard.testkit.Servers;
import leaderboard.testkit.Service;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.DeserializationFeature;

/** Calls every operation through a client generated from the description, and fails on any field that it lacks. */
class GeneratedClientTest {
    private static final String KEY = "generated-client-admin-key";
    private static RedisServer redis;
    private static Service service;

    private final ApiClient client = client();
    private final BoardsApi boards = new BoardsApi(client);
    private final ScoresApi scores = new ScoresApi(client);
    private final RankingsApi rankings = new RankingsApi(client);
    private final PeriodsApi periods = new PeriodsApi(client);
    private final PlayersApi players = new PlayersApi(client);
    private final FilesApi files = new FilesApi(client);

    @BeforeAll
    static void start() {
        redis = RedisServer.start();
        Map<String, String> environment = new HashMap<>(Servers.newDatabase().environment());
        environment.putAll(Map.of("LEADERBOARD_REDIS_URL", redis.url(), "LEADERBOARD_ADMIN_KEY", KEY));
        service = Service.start(Project.jar(), environment);
    }

    @AfterAll
    static void stop() {
        service.close();
        redis.close();
    }

    private static ApiClient client() {
        ApiClient client = new ApiClient();
        client.updateBaseUri(service.url());
        client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + KEY));
        return client.setObjectMapper(client.getObjectMapper()
                .rebuild()
                .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .build());
    }

    @Test
    void scoresAndIdsSurviveExactly() throws ApiException {
        BigDecimal highest = BigDecimal.valueOf(Long.MAX_VALUE, 9);
        BigDecimal next = BigDecimal.valueOf(Long.MAX_VALUE - 1, 9);
        BigDecimal tiny = BigDecimal.valueOf(1, 9);
        String odd = "a/b; 100% +🏆";
        boards.putBoard(
                "exact", new Board().decimals(9).addSubscoresItem(new Subscore().name("time")), null, null, null, null);
        Submission first = new Submission().player(odd).score(highest).putSubscoresItem("time", Long.MIN_VALUE);

        Change change = scores.submit("exact", first, true, "one").getPeriods().getFirst();
        BatchReceipt batch = scores.submitBatch(
                new Batch()
                        .addSubmissionsItem(
                                new BatchItem().board("exact").player("lin").score(next))
                        .addSubmissionsItem(
                                new BatchItem().board("exact").player("kai").score(tiny))
                        .addSubmissionsItem(
                                new BatchItem().board("exact").player(odd).score(tiny)),
                null,
                null);

        assertThat(change.getScore()).isEqualTo(highest);
        assertThat(change.getRank()).isEqualTo(1);
        assertThat(scores.submit("exact", first, null, "one").getDuplicate()).isTrue();
        assertThat(batch.getResults().getLast().getError().getCode()).isEqualTo(ErrorCode.SCORE_OUT_OF_RANGE);
        Standing standing = rankings.standing("exact", "alltime", odd, 1, Ranking.COMPETITION, null, null, null);
        assertThat(standing.getEntry().getSubscores()).containsEntry("time", Long.MIN_VALUE);
        assertThat(standing.getNeighbours())
                .extracting(Entry::getPlayer, Entry::getScore)
                .containsExactly(tuple(odd, highest), tuple("lin", next), tuple("kai", tiny));
        assertThat(rankings.rankOfScore("exact", "alltime", next, null, null, null, null, null)
                        .getRank())
                .isEqualTo(2);
        assertThat(rankings.percentiles(
                                "exact", "alltime", List.of(BigDecimal.ONE, BigDecimal.valueOf(50)), null, null, null)
                        .getPercentiles())
                .extracting(Percentile::getScore)
                .containsExactly(highest, next);
    }

    @Test
    void aPatchChangesOnlyWhatWasSet() throws ApiException {
        Season season = new Season()
                .name("one")
                .from(OffsetDateTime.parse("2030-01-01T00:00:00Z"))
                .to(OffsetDateTime.parse("2031-01-01T00:00:00Z"));
        Board created = boards.putBoard(
                "settings",
                new Board()
                        .order(Order.ASC)
                        .operator(Operator.BEST)
                        .components(List.of("level1", "level2"))
                        .missingComponent(BigDecimal.TEN)
                        .cadences(new Cadences().season(new CadenceSettings().addSeasonsItem(season))),
                null,
                null,
                null,
                null);

        Board patched = boards.patchBoard("settings", new Board().lateWindow("PT5M"), null, null);

        assertThat(patched).isEqualTo(created.lateWindow("PT5M")).isEqualTo(boards.getBoard("settings"));
        assertThat(boards.listBoards(null, null).getBoards()).contains(patched);
        boards.acceptLoss("settings", null);
        assertThat(boards.takeSnapshot("settings").getSnapshotAt()).isNotNull();
        assertThat(boards.verifyBoard("settings").getDifferences()).isZero();
        boards.deleteBoard("settings", null);
        ApiException gone = catchThrowableOfType(ApiException.class, () -> boards.getBoard("settings"));
        assertThat(client.getObjectMapper()
                        .readValue(gone.getResponseBody(), Problem.class)
                        .getCode())
                .isEqualTo(ErrorCode.BOARD_NOT_FOUND);
    }

    @Test
    void aPeriodIsImportedTrimmedArchivedAndExported() throws ApiException, IOException {
        CadenceSettings prizes = new CadenceSettings()
                .maxRanked(2)
                .addRewardsItem(new Reward().name("gold").toRank(1L));
        boards.putBoard("cup", new Board().cadences(new Cadences().alltime(prizes)), null, null, null, null);
        String csv = "driver,score\nada,30\nlin,20\nkai,10\n";

        ImportReceipt imported = files.importScores(
                "cup",
                Operator.SET,
                csv,
                List.of(Cadence.ALLTIME),
                null,
                null,
                "driver",
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null);

        assertThat(imported.getRows()).isEqualTo(3);
        assertThat(files.listImports("cup", null, null).getImports())
                .extracting(ImportProgress::getId)
                .containsExactly(imported.getId());
        assertThat(boards.trim("cup").getPeriods().getFirst().getRanked()).isEqualTo(2);
        assertThat(boards.stats("cup", null, null).getPeriods().getFirst().getMembers())
                .isEqualTo(3);
        assertThat(rankings.lookup(
                                "cup",
                                "alltime",
                                new Friends().players(List.of("kai", "lin")),
                                null,
                                null,
                                null,
                                null,
                                null)
                        .getEntries())
                .extracting(Entry::getRank)
                .containsExactly(2L, null);

        assertThat(periods.closePeriod("cup", "alltime", true).getState()).isEqualTo(PeriodState.SEALED);
        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(
                        () -> assertThat(periods.listPeriods("cup", null, null).getPeriods())
                                .extracting(ListedPeriod::getState)
                                .containsExactly(PeriodState.ARCHIVED));
        assertThat(periods.listEvents(null, null, null, null).getEvents())
                .extracting(Event::getBoard)
                .containsExactly("cup");
        assertThat(rankings.history("cup", "ada", null, null, null, null, null).getPeriods())
                .extracting(period -> period.getEntry().getReward())
                .containsExactly("gold");
        Path exported =
                files.exportEntries("cup", "alltime", null, null, null, null).toPath();
        assertThat(Files.readAllLines(exported))
                .map(line ->
                        client.getObjectMapper().readValue(line, Entry.class).getPlayer())
                .containsExactly("ada", "lin", "kai");
        Files.delete(exported);
    }

    @Test
    void playersArePagedAndModerated() throws ApiException {
        Map<String, Object> profile = Map.of("nickname", "Ada");
        boards.putBoard("club", new Board(), null, null, null, null);
        for (String player : List.of("ada", "lin", "kai")) {
            scores.submit("club", new Submission().player(player).score(BigDecimal.TEN), null, null);
        }

        assertThat(players.putProfile("club", "ada", profile)).isEqualTo(players.getProfile("club", "ada"));
        Page first = page(null);
        assertThat(first.getEntries().getFirst().getProfile()).isEqualTo(profile);
        assertThat(page(first.getNext()).getEntries())
                .extracting(Entry::getPlayer)
                .containsExactly("kai");

        players.deleteProfile("club", "ada");
        assertThat(players.ban("club", "ada", null).getEntries()).isNotEmpty();
        assertThat(players.listBans("club", null, null).getBans())
                .extracting(Ban::getPlayer)
                .containsExactly("ada");
        players.liftBan("club", "ada");
        players.removePlayer("club", "lin", null);
        players.erase("club", "kai");
        assertThat(rankings.currentStandings("club", "ada", null, List.of("profile"), null)
                        .getPeriods())
                .extracting(PlayerPeriod::getTotal, period -> period.getEntry().getProfile())
                .containsOnly(tuple(1L, Map.of()));
    }

    private Page page(String cursor) throws ApiException {
        return rankings.entries(
                "club",
                "alltime",
                null,
                2,
                cursor,
                null,
                null,
                null,
                null,
                List.of("profile", "metadata"),
                "ada",
                null,
                null);
    }

    @Test
    void swaggerUiAndAllThatItLoadsNeedNoKey() {
        var anonymous = leaderboard.testkit.ApiClient.of(service.url());
        String page = anonymous
                .get(anonymous.get("/swagger-ui.html").expect(302).header("Location"))
                .expect(200)
                .body();

        assertThat(Pattern.compile("(?:src|href)=\"([^\"]+)").matcher(page).results())
                .hasSize(4)
                .allSatisfy(link -> anonymous.get(link.group(1)).expect(200));
        assertThat(anonymous.get("/v3/api-docs").expect(200).header("Content-Type"))
                .isEqualTo("application/json");
    }
}
