package leaderboard.shard.redis;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.util.StringUtils;

/** Finds this service's scripts in each master's slow log. Their arguments hold players' ids, and are never read. */
public final class SlowLog {
    private static final Logger LOG = LoggerFactory.getLogger(SlowLog.class);
    /** Redis's default {@code slowlog-max-len}. */
    private static final int ENTRIES = 128;
    /** The slow log keeps this much of an argument, such as the source that {@code EVAL} sends. */
    private static final int KEPT_BYTES = 128;

    private final Redis redis;
    private final Map<String, String> namesByArgument = new HashMap<>();
    private final Map<String, Counter> counters = new HashMap<>();
    private @Nullable Set<SlowCall> seen;

    /** Ids alone repeat across masters and restarts. */
    private record SlowCall(long id, long second, long micros, String script) {}

    public SlowLog(Redis redis, MeterRegistry meters) {
        this.redis = redis;
        for (Resource file : scriptFiles()) {
            Script script = Script.load(StringUtils.stripFilenameExtension(Objects.requireNonNull(file.getFilename())));
            namesByArgument.put(script.sha(), script.name());
            namesByArgument.put(kept(script.source()), script.name());
            counters.put(
                    script.name(),
                    Counter.builder("leaderboard.redis.slow.scripts")
                            .description("Calls that Redis put in its slow log, from any instance")
                            .tag("script", script.name())
                            .register(meters));
        }
    }

    /** Reports what is new since the last run. The first run only notes what was there already. */
    public synchronized void read() {
        Set<SlowCall> logged = logged();
        Set<SlowCall> known = Objects.requireNonNullElse(seen, logged);
        seen = logged;
        logged.stream()
                .filter(call -> !known.contains(call))
                .collect(Collectors.groupingBy(SlowCall::script, Collectors.summarizingLong(SlowCall::micros)))
                .forEach(this::report);
    }

    private void report(String script, LongSummaryStatistics micros) {
        Objects.requireNonNull(counters.get(script)).increment((double) micros.getCount());
        LOG.info(
                "Script {} entered Redis's slow log {} times, taking up to {} ms",
                script,
                micros.getCount(),
                micros.getMax() / 1000);
    }

    private Set<SlowCall> logged() {
        Set<SlowCall> calls = new HashSet<>();
        for (Reply log : redis.masters().askAll("SLOWLOG", "GET", ENTRIES)) {
            for (int i = 0; i < log.size(); i++) {
                Reply entry = log.list(i);
                Reply command = entry.list(3);
                String script = command.size() > 1 && StringUtils.startsWithIgnoreCase(command.bytes(0), "EVAL")
                        ? namesByArgument.get(kept(command.bytes(1)))
                        : null;
                if (script != null) {
                    calls.add(new SlowCall(entry.number(0), entry.number(1), entry.number(2), script));
                }
            }
        }
        return calls;
    }

    private static String kept(String argument) {
        return argument.substring(0, Math.min(argument.length(), KEPT_BYTES));
    }

    private static Resource[] scriptFiles() {
        try {
            return new PathMatchingResourcePatternResolver().getResources("classpath*:lua/*.lua");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
