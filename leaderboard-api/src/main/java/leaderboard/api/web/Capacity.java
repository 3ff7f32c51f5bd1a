package leaderboard.api.web;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import leaderboard.core.concurrent.Futures;
import leaderboard.core.value.Problem;
import org.springframework.stereotype.Component;

/** Backpressure: bounds the requests under way and the heap that the large ones take, so that overload is a 503 and not a crash. */
@Component
final class Capacity {
    private static final long HEAP = Runtime.getRuntime().maxMemory();

    /** What any request may use without asking. */
    private static final int ALLOWANCE = 256 << 10;

    /** An idle connection's buffers take about 20 KiB, so this many take a sixth of the heap. */
    static final int CONNECTIONS = Math.clamp(HEAP / (128 << 10), 256, Integer.MAX_VALUE);

    private static final long WAIT_MILLIS = 1000;

    /**
     * Tomcat has 100 KiB of buffers for each request under way, and keeps them for later ones. This many take a quarter of the heap.
     */
    private static final int UNDER_WAY = Math.clamp(HEAP / (400 << 10), 256, 5000);

    /** So many of those are never given to requests that wait for their sender. */
    private static final int NEVER_RECEIVING = 64;

    /** What Tomcat's buffers take for a stream and its connection. */
    private static final int KIBIBYTES_PER_STREAM = 128;

    private final Semaphore underWay = new Semaphore(UNDER_WAY);

    /** Each of these may use its allowance. */
    private final Semaphore working = new Semaphore(Math.clamp(HEAP / 4 / ALLOWANCE, 64, 2048));
    /** Requests whose body is still on its way wait apart, so that slow senders cannot take the places of the others. */
    private final Semaphore receiving = new Semaphore(UNDER_WAY - NEVER_RECEIVING);

    private final Semaphore spooledKibibytes = new Semaphore(2 << 20);

    /** Streams last as long as their clients like, so they have their own room: half of what a larger heap has beyond the rest. */
    private final Semaphore streamKibibytes =
            new Semaphore(Math.clamp((HEAP - (192 << 20)) / 2 / 1024, 16 << 10, 1 << 20));

    /** Two requests that each held memory and waited for more could block each other, so only one may. */
    private final Semaphore growing = new Semaphore(1);

    private final int kibibytes;
    private final Semaphore memory;

    /**
     * An import or export holds its memory for as long as its client likes, so together they get only half of it. One that
     * would exceed that half waits here. In the queue for {@link #memory} it would hold up other requests.
     */
    private final Semaphore files;

    Capacity() {
        this((int) Math.min(1 << 20, HEAP / 4 / 1024));
    }

    Capacity(int kibibytes) {
        this.kibibytes = kibibytes;
        memory = new Semaphore(kibibytes, true);
        files = new Semaphore(kibibytes / 2);
    }

    Ticket admit() {
        if (!underWay.tryAcquire()) {
            throw overloaded();
        }
        if (!working.tryAcquire()) {
            underWay.release();
            throw overloaded();
        }
        return new Ticket();
    }

    /** One request's share. */
    final class Ticket implements AutoCloseable {
        private int held;
        private int heldForFile;
        private int spooled;
        private int heldForStream;
        private Semaphore place = working;

        /** Gives up the request's place among those at work while it waits for its sender. */
        <T> T whileReceiving(Supplier<T> receive) {
            moveTo(receiving);
            T received = receive.get();
            moveTo(working);
            return received;
        }

        private void moveTo(Semaphore other) {
            if (!other.tryAcquire()) {
                throw overloaded();
            }
            place.release();
            place = other;
        }

        void becomeStream(long bytes) {
            int wanted = KIBIBYTES_PER_STREAM + (int) (bytes / 1024);
            if (!streamKibibytes.tryAcquire(wanted)) {
                throw Problem.Code.UNAVAILABLE.because("This instance has no room for another stream; try again");
            }
            heldForStream = wanted;
            leavePlace();
        }

        private void leavePlace() {
            place.release();
            underWay.release();
        }

        /** For a request whose reply is ready on disk. */
        void releaseMemory() {
            if (held > 0) {
                memory.release(held);
                held = 0;
            }
        }

        /** Counts one more piece of a body that waits on disk. */
        void spool(int bytes) {
            int more = Math.ceilDiv(bytes, 1024);
            if (!spooledKibibytes.tryAcquire(more)) {
                throw overloaded();
            }
            spooled += more;
        }

        /** Raises the request's share to this many bytes. One that needs more than there is gets all of it. */
        void reserve(long bytes) {
            held = raise(memory, held, Math.min(kibibytes, bytes / 1024));
        }

        /** The same, within the half that files share. */
        void reserveForFile(long bytes) {
            heldForFile = raise(files, heldForFile, Math.min(kibibytes / 2, bytes / 1024));
            held = raise(memory, held, heldForFile);
        }

        @Override
        public void close() {
            releaseMemory();
            if (heldForFile > 0) {
                files.release(heldForFile);
            }
            if (spooled > 0) {
                spooledKibibytes.release(spooled);
            }
            if (heldForStream > 0) {
                streamKibibytes.release(heldForStream);
            } else {
                leavePlace();
            }
        }
    }

    /** Returns how many kibibytes are held afterwards. */
    private int raise(Semaphore pool, int held, long wanted) {
        if (wanted <= Math.max(held, ALLOWANCE / 1024)) {
            return held;
        }
        int more = (int) wanted - held;
        if (held == 0) {
            await(pool, more);
        } else if (!pool.tryAcquire(more)) {
            if (!growing.tryAcquire()) {
                throw overloaded();
            }
            try {
                await(pool, more);
            } finally {
                growing.release();
            }
        }
        return (int) wanted;
    }

    private static void await(Semaphore pool, int permits) {
        try {
            if (!pool.tryAcquire(permits, WAIT_MILLIS, TimeUnit.MILLISECONDS)) {
                throw overloaded();
            }
        } catch (InterruptedException e) {
            throw Futures.interrupted(e);
        }
    }

    private static Problem overloaded() {
        return Problem.Code.UNAVAILABLE.because("The service is overloaded; try again");
    }
}
