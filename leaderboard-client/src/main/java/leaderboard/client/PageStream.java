package leaderboard.client;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import leaderboard.client.LeaderboardException.Unavailable;
import leaderboard.client.reply.Page;
import org.jspecify.annotations.Nullable;

/**
 * The first page of a period as it changes. One thread reads it, and any thread may close it.
 *
 * <p>The first page is retried within the client's time limit, so that a wrong address shows. After that the stream
 * reconnects for as long as it takes, and each new connection starts with the current page.
 */
public final class PageStream implements AutoCloseable {
    private final Transport transport;
    private final Call call;
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile @Nullable StreamConnection connection;
    private boolean started;

    PageStream(Transport transport, Call call) {
        this.transport = transport;
        this.call = call;
    }

    /**
     * Waits for the next page, and is empty once the stream is closed. A reader that has fallen behind gets the newest.
     *
     * @throws LeaderboardException if reconnecting cannot help, as when the key is revoked or the board is deleted
     */
    public Optional<Page> next() {
        RetryBackoff backoff = transport.newBackoff();
        try {
            while (!isClosed()) {
                try {
                    return take();
                } catch (LeaderboardException failure) {
                    disconnect();
                    pauseOrThrow(failure, backoff);
                }
            }
            return Optional.empty();
        } catch (InterruptedException e) {
            disconnect();
            throw Transport.interrupted(e);
        }
    }

    /** Hands each page to the action, on this thread, until the stream is closed. */
    public void forEach(Consumer<Page> action) {
        for (Optional<Page> page = next(); page.isPresent(); page = next()) {
            action.accept(page.get());
        }
    }

    @Override
    public void close() {
        closed.countDown();
        disconnect();
    }

    private Optional<Page> take() throws InterruptedException {
        StreamConnection current = connection;
        if (current == null) {
            current = new StreamConnection(transport);
            current.open(call);
            connection = current;
            // Another thread may have closed the stream before it could see this connection.
            if (isClosed()) {
                current.close();
                return Optional.empty();
            }
        }
        Page page = Transport.parse(current.take(), Page.class);
        started = true;
        return Optional.of(page);
    }

    private void pauseOrThrow(LeaderboardException failure, RetryBackoff backoff) throws InterruptedException {
        Duration pause = backoff.nextPause(failure);
        boolean mayRetry = (failure instanceof Unavailable || failure.status() >= 500)
                && (started || pause.compareTo(backoff.left()) < 0);
        if (!closed.await(mayRetry ? pause.toMillis() : 0, TimeUnit.MILLISECONDS) && !mayRetry) {
            throw failure;
        }
    }

    private void disconnect() {
        StreamConnection current = connection;
        connection = null;
        if (current != null) {
            current.close();
        }
    }

    private boolean isClosed() {
        return closed.getCount() == 0;
    }
}
