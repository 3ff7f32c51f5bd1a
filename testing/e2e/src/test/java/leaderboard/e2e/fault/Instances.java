package leaderboard.e2e.fault;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import leaderboard.testkit.Database;
import leaderboard.testkit.Project;
import leaderboard.testkit.Service;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** Runs the packaged service. */
public final class Instances {
    public static final String KEY = "key-of-the-fault-suite";

    private Instances() {}

    /** Settings, for the caller to add to, under which the jobs act quickly. */
    public static Map<String, String> settings(String redisUrl, Database database) {
        Map<String, String> settings = new HashMap<>(database.environment());
        settings.put("LEADERBOARD_ADMIN_KEY", KEY);
        settings.put("LEADERBOARD_REDIS_URL", redisUrl);
        settings.put("LEADERBOARD_JOBS_LEASE", "PT3S");
        settings.put("LEADERBOARD_JOBS_SWEEP_EVERY", "PT0.3S");
        settings.put("LEADERBOARD_JOBS_TRIM_EVERY", "PT1H");
        settings.put("LEADERBOARD_JOBS_HOLD", "PT0.5S");
        return settings;
    }

    /** Starts an instance in the smallest supported heap. It lives too briefly to repay the optimising compiler. */
    public static Service launch(Map<String, String> settings) {
        return Service.launch(Project.jar(), settings, "-Xmx256m", "-XX:TieredStopAtLevel=1");
    }

    public static Service start(Map<String, String> settings) {
        Service service = launch(settings);
        service.awaitReady();
        return service;
    }

    public static <T> CompletableFuture<T> inBackground(Supplier<T> call) {
        return CompletableFuture.supplyAsync(call, Thread::startVirtualThread);
    }

    /** A wait that is long enough for a busy machine. */
    public static ConditionFactory eventually() {
        return Awaitility.await()
                .atMost(Duration.ofSeconds(90))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(100))
                .pollInSameThread();
    }
}
