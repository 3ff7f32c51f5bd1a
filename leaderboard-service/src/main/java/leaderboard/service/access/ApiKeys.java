package leaderboard.service.access;

import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Collectors;
import leaderboard.archive.access.StoredKeys;
import leaderboard.archive.journal.Instances;
import leaderboard.core.job.JobFailureBackoff;
import leaderboard.core.job.Loop;
import leaderboard.core.store.StoredKey;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.service.board.StoreFailures;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/** The keys that are made and revoked while the service runs. Each instance keeps them in memory, so they work while MySQL is away. */
@Component
public final class ApiKeys implements AutoCloseable {
    private static final int MAX_KEYS = 1000;
    private static final int SECRET_BYTES = 24;
    private static final Duration REFRESH_EVERY = Duration.ofSeconds(1);
    private static final Duration BETWEEN_MISSES = Duration.ofMillis(50);

    private final SecureRandom random = new SecureRandom();
    private final ReentrantLock refreshing = new ReentrantLock();
    private final Loop loop;
    private volatile Map<String, StoredKey> byDigest = Map.of();
    private volatile long refreshedAt;
    private final StoredKeys stored;
    private final Instances instances;
    private final Clock clock;

    ApiKeys(StoredKeys stored, Instances instances, Clock clock, JobFailureBackoff backoff) {
        this.stored = stored;
        this.instances = instances;
        this.clock = clock;
        refresh();
        loop = new Loop("keys", REFRESH_EVERY, backoff, this::refresh);
    }

    public static String digest(String secret) {
        return HexFormat.of().formatHex(Bytes.sha256().digest(Bytes.toArray(secret)));
    }

    /** A key that is not known may have just been made on another instance, so MySQL is asked, though not for each wrong key. */
    public @Nullable StoredKey find(String digest) {
        if (!byDigest.containsKey(digest)
                && System.nanoTime() - refreshedAt > BETWEEN_MISSES.toNanos()
                && instances.isInTouch()
                && refreshing.tryLock()) {
            try {
                refresh();
            } catch (DataAccessException mysqlIsDown) {
                return null;
            } finally {
                refreshing.unlock();
            }
        }
        return byDigest.get(digest);
    }

    /** Returns the secret, which nothing keeps. */
    public String create(String name, String role, @Nullable String boards) {
        if (stored.all().size() >= MAX_KEYS) {
            throw Problem.Code.TOO_LARGE.because("There may be " + MAX_KEYS + " keys; revoke one first");
        }
        byte[] bytes = new byte[SECRET_BYTES];
        random.nextBytes(bytes);
        String secret = HexFormat.of().formatHex(bytes);
        StoreFailures.afterPartialChange(() -> {
            if (!stored.add(new StoredKey(name, digest(secret), role, boards, Times.now(clock)))) {
                throw taken(name);
            }
            refresh();
        });
        return secret;
    }

    public static Problem taken(String name) {
        return Problem.Code.BOARD_CONFLICT.because(
                "There is a key named '" + name + "'; revoke it, or use another name");
    }

    public void revoke(String name) {
        StoreFailures.afterPartialChange(() -> {
            if (!stored.remove(name)) {
                throw Problem.Code.NOT_FOUND.because("There is no key named " + Problem.quote(name));
            }
            refresh();
        });
    }

    public List<StoredKey> list() {
        return stored.all();
    }

    private void refresh() {
        refreshing.lock();
        try {
            refreshedAt = System.nanoTime();
            byDigest = stored.all().stream().collect(Collectors.toUnmodifiableMap(StoredKey::digest, key -> key));
        } finally {
            refreshing.unlock();
        }
    }

    @Override
    public void close() {
        loop.close();
    }
}
