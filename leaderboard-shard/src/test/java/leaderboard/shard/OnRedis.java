package leaderboard.shard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import leaderboard.core.board.Board;
import leaderboard.core.board.DefinitionJson;
import leaderboard.core.concurrent.BackgroundThrottle;
import leaderboard.core.order.Entry;
import leaderboard.core.order.Layout;
import leaderboard.core.period.Period;
import leaderboard.core.score.ArrivalClock;
import leaderboard.core.score.Outcome;
import leaderboard.core.score.Submission;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.Field;
import leaderboard.core.value.Json;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.shard.batch.RequestBatchers;
import leaderboard.shard.catalog.Catalog;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.RedisSettings;
import leaderboard.shard.write.ScoreWriter;
import leaderboard.shard.write.WriteRound;
import leaderboard.testkit.Servers;
import leaderboard.testkit.SteppedClock;
import tools.jackson.databind.JsonNode;

/** Gives a test boards of its own on a real Redis, with no MySQL and no Spring. */
public abstract class OnRedis {
    protected static final Redis REDIS = new Redis(RedisSettings.of(Servers.redisUrl()));
    protected static final PlayerId ADA = PlayerId.parse("ada");
    protected static final Period ALLTIME = Period.ALLTIME;
    private static final AtomicLong BOARDS = new AtomicLong();

    protected final SteppedClock clock = SteppedClock.at("2030-03-10T12:00:00Z");
    protected final Catalog catalog = new Catalog(REDIS);
    protected final RequestBatchers batchers =
            new RequestBatchers(REDIS, new BackgroundThrottle(System::nanoTime), new SimpleMeterRegistry());
    protected final ScoreWriter writer = new ScoreWriter(REDIS, batchers, clock);
    private final LiveStore store = new LiveStore(REDIS, batchers, writer, clock, new SimpleMeterRegistry());
    private final ArrivalClock arrivals = new ArrivalClock(clock);

    /** A board with one shard and the cadences alltime and daily, unless the settings say otherwise. */
    protected LiveBoard create(String settings) {
        long number = BOARDS.incrementAndGet();
        JsonNode json = Json.merge(json("{'shards':1,'cadences':{'alltime':{},'daily':{}}}"), json(settings));
        Board board =
                new Board("b" + number, number, 1, DefinitionJson.parse("b" + number, json), Board.Condition.NORMAL);
        catalog.markWhole();
        store.of(board).records().create();
        return publish(board);
    }

    protected LiveBoard publish(Board board) {
        catalog.put(board, catalog.deletions());
        store.of(board).records().announceVersion();
        return store.of(board);
    }

    protected Submission submission(String json) {
        return Submission.parse(Field.root(json(json)), null, arrivals.next());
    }

    /** Sends the submissions in one round. */
    protected List<Outcome> submit(LiveBoard live, String... submissions) {
        Outcome[] outcomes = new Outcome[submissions.length];
        WriteRound round = writer.newRound();
        IntStream.range(0, outcomes.length)
                .forEach(i -> round.add(live.board(), submission(submissions[i]), outcome -> outcomes[i] = outcome));
        round.send();
        return List.of(outcomes);
    }

    /** Players p1 to pN, each with their number as score. */
    protected void fill(LiveBoard live, int players) {
        submit(
                live,
                IntStream.rangeClosed(1, players)
                        .mapToObj(n -> "{'player':'p%d','score':%d}".formatted(n, n))
                        .toArray(String[]::new));
    }

    /** The ranked entries of alltime, each as {@code player=score}. */
    protected static List<String> ranking(LiveBoard live) {
        return shown(live.standings(ALLTIME).around(Layout.START, 0, 10_000).rows());
    }

    protected static List<String> shown(List<Entry> entries) {
        return entries.stream()
                .map(entry -> entry.player() + "=" + entry.score())
                .toList();
    }

    protected long now() {
        return Times.now(clock);
    }

    protected static Shard shard(LiveBoard live) {
        return new Shard(live.board(), 0);
    }

    protected static void delete(String key) {
        REDIS.commands().unlink(List.of(List.of(key)));
    }

    protected static void assertRefused(Refusal.Reason reason, Runnable call) {
        assertThatThrownBy(call::run)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.reason()).isEqualTo(reason));
    }

    protected static void assertFails(Problem.Code code, Runnable call) {
        assertThatThrownBy(call::run).hasFieldOrPropertyWithValue("code", code);
    }

    private static JsonNode json(String singleQuoted) {
        return Json.parse(singleQuoted.replace('\'', '"'));
    }
}
