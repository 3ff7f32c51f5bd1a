package leaderboard.api.web;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import leaderboard.shard.redis.Patience;
import leaderboard.shard.value.Problem;
import org.springframework.stereotype.Component;

/** Bounds the requests under way and the heap that the large ones take, so that overload is a 503 and not a crash. */
@Component
final class Capacity {
    private static final long HEAP = Runtime.getRuntime().maxMemory();

    /** What any request may use without asking. */
    private static final int ALLOWANCE = 256 << 10;

    /** An idle connection's buffers take about 20 KiB, so this many take a sixth of the heap. */
    static final int CONNECTIONS = Math.clamp(HEAP / (128 << 10), 256, Integer.MAX_VALUE);

    private static final int KIBIBYTES = (int) Math.min(1 << 20, HEAP / 4 / 1024);
    private static final long WAIT_MILLIS = 1000;

    private final Semaphore requests = new Semaphore(Math.clamp(HEAP / 2 / ALLOWANCE, 64, 2048));
    private final Semaphore memory = new Semaphore(KIBIBYTES, true);

    Ticket admit() {
        if (!requests.tryAcquire()) {
            throw overloaded();
        }
        return new Ticket();
    }

    /** One request's share. */
    final class Ticket implements AutoCloseable {
        private int held;

        /** Raises the request's share to this many bytes. One that needs more than there is gets all of it. */
        void reserve(long bytes) {
            int more = (int) Math.min(KIBIBYTES, bytes / 1024) - held;
            if (bytes <= ALLOWANCE || more <= 0) {
                return;
            }
            try {
                if (!memory.tryAcquire(more, WAIT_MILLIS, TimeUnit.MILLISECONDS)) {
                    throw overloaded();
                }
            } catch (InterruptedException e) {
                throw Patience.interrupted(e);
            }
            held += more;
        }

        @Override
        public void close() {
            if (held > 0) {
                memory.release(held);
            }
            requests.release();
        }
    }

    private static Problem overloaded() {
        return Problem.Code.UNAVAILABLE.because("The service is overloaded; try again");
    }
}
