package leaderboard.api.support;

import java.net.URI;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import leaderboard.api.LeaderboardApplication;
import leaderboard.api.web.Routes;
import leaderboard.archive.copy.ArchiveSweep;
import leaderboard.service.job.MaintenanceJobs;
import leaderboard.service.journal.JournalJobs;
import leaderboard.service.period.HeldPeriods;
import leaderboard.service.period.PeriodEnds;
import leaderboard.service.period.WindowSlider;
import leaderboard.testkit.ApiClient;
import leaderboard.testkit.Database;
import leaderboard.testkit.RedisCluster;
import leaderboard.testkit.Servers;
import leaderboard.testkit.SteppedClock;
import org.redisson.Redisson;
import org.redisson.api.RedissonClient;
import org.redisson.api.options.KeysScanOptions;
import org.redisson.config.Config;
import org.redisson.config.ReadMode;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;

/**
 * The one application of this JVM, on real Redis and MySQL. Its clock stands still and its jobs are off, so a test
 * decides when time passes and when a sweep runs. The clock only ever moves forward.
 */
public final class App {
    public static final SteppedClock CLOCK = SteppedClock.at("2026-01-01T00:00:00Z");
    public static final Database DATABASE = Servers.newDatabase();

    /** The build runs the tests of reads a second time with this set, since a cluster's read path differs. */
    private static final boolean CLUSTER = Boolean.getBoolean("leaderboard.test.cluster");

    private static final String REDIS_URL = CLUSTER ? RedisCluster.start().url() : Servers.redisUrl();
    public static final RedissonClient REDIS = connect(URI.create(REDIS_URL.split(",", 2)[0]));

    private static final ConfigurableApplicationContext CONTEXT = start();

    /** Has no key. For each role there is a key {@code ROLE-key}, and {@code ROLE-game1-key} for {@code game1-*}. */
    public static final ApiClient ANONYMOUS =
            ApiClient.of("http://127.0.0.1:" + CONTEXT.getEnvironment().getProperty("local.server.port"));

    public static final ApiClient ADMIN = ANONYMOUS.withKey("root-key");

    private App() {}

    public static <T> T bean(Class<T> type) {
        return CONTEXT.getBean(type);
    }

    public static Collection<Object> controllers() {
        return CONTEXT.getBeansWithAnnotation(Routes.class).values();
    }

    /** Moves the clock to noon UTC on 10 March of a year that no test has used, and returns that year. */
    public static int nextYear() {
        int year = CLOCK.instant().atOffset(ZoneOffset.UTC).getYear() + 2;
        CLOCK.set(Instant.parse(year + "-03-10T12:00:00Z"));
        return year;
    }

    /** Seals, archives and slides all that is due, and drops what has expired. */
    public static void sweep() {
        bean(PeriodEnds.class).sealDue();
        bean(WindowSlider.class).slideDue();
        bean(ArchiveSweep.class).run();
        bean(ArchiveSweep.class).awaitArchivers();
        bean(HeldPeriods.class).review();
        bean(MaintenanceJobs.class).expire();
    }

    /** Takes the snapshots that are due, and carries out changes of shards. */
    public static void maintain() {
        bean(JournalJobs.class).maintainDue();
        bean(JournalJobs.class).awaitIdle();
    }

    public static List<String> redisKeys(String pattern) {
        return REDIS.getKeys()
                .getKeysStream(KeysScanOptions.defaults().pattern(pattern).chunkSize(1000))
                .toList();
    }

    private static RedissonClient connect(URI url) {
        Config config = new Config().setPassword(url.getUserInfo().substring(1)).setNettyThreads(1);
        String address = "redis://" + url.getHost() + ":" + url.getPort();
        if (CLUSTER) {
            config.useClusterServers().addNodeAddress(address).setReadMode(ReadMode.MASTER);
        } else {
            config.useSingleServer().setAddress(address).setConnectionMinimumIdleSize(1);
        }
        return Redisson.create(config);
    }

    private static ConfigurableApplicationContext start() {
        return start(
                CLOCK,
                DATABASE,
                REDIS_URL,
                "--leaderboard.jobs.enabled=false",
                "--leaderboard.clock.tolerance=P999999D");
    }

    /** Another application, for the caller to close. */
    public static ConfigurableApplicationContext start(
            Clock clock, Database database, String redisUrl, String... settings) {
        List<String> arguments = new ArrayList<>(List.of(
                "--server.port=0",
                "--server.address=127.0.0.1",
                "--spring.main.register-shutdown-hook=false",
                "--logging.level.leaderboard=warn",
                "--spring.datasource.url=" + database.url(),
                "--spring.datasource.username=" + database.user(),
                "--spring.datasource.password=" + database.password(),
                "--leaderboard.redis.url=" + redisUrl,
                "--leaderboard.admin-key=root-key"));
        Collections.addAll(arguments, settings);
        int index = 0;
        for (String role : List.of("read", "write", "admin")) {
            String open = "--leaderboard.keys[" + index++ + "].";
            String scoped = "--leaderboard.keys[" + index++ + "].";
            Collections.addAll(arguments, open + "key=" + role + "-key", open + "role=" + role);
            Collections.addAll(
                    arguments,
                    scoped + "key=" + role + "-game1-key",
                    scoped + "role=" + role,
                    scoped + "boards=game1-*");
        }
        SpringApplication application = new SpringApplication(LeaderboardApplication.class);
        application.addInitializers(context -> context.getBeanFactory().registerSingleton("steppedClock", clock));
        return application.run(arguments.toArray(String[]::new));
    }
}
