package leaderboard.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodySubscribers;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import leaderboard.client.LeaderboardException.Unavailable;
import org.jspecify.annotations.Nullable;

/** One connection of server-sent events. It keeps only the newest page, so a slow reader skips pages and holds no backlog. */
final class StreamConnection implements Flow.Subscriber<String> {
    /** The service sends a heartbeat this often. */
    private static final Duration HEARTBEAT = Duration.ofSeconds(5);

    private final Transport transport;
    private final StringBuilder data = new StringBuilder();
    private String event = "";
    private long lastHeard = System.nanoTime();
    private boolean connected;
    private @Nullable Future<?> exchange;
    private @Nullable String page;
    private @Nullable LeaderboardException end;

    StreamConnection(Transport transport) {
        this.transport = transport;
    }

    void open(Call call) {
        CompletableFuture<HttpResponse<byte[]>> reply = transport.open(
                call,
                info -> info.statusCode() == 200
                        ? BodySubscribers.fromLineSubscriber(this, lines -> new byte[0], UTF_8, null)
                        : BodySubscribers.ofByteArray());
        synchronized (this) {
            exchange = reply;
        }
        var unused = reply.whenComplete((whole, failure) -> {
            if (failure != null) {
                onError(failure);
            } else if (whole.statusCode() != 200) {
                end(Problem.of(whole));
            }
        });
    }

    /** Waits for a page, or throws what ended the connection. */
    synchronized byte[] take() throws InterruptedException {
        while (page == null) {
            if (end != null) {
                throw end;
            }
            Duration silenceLimit = transport.attemptLimit().plus(connected ? HEARTBEAT : Duration.ZERO);
            long left = silenceLimit.toNanos() - (System.nanoTime() - lastHeard);
            if (left <= 0) {
                throw new Unavailable("The stream was silent for " + silenceLimit, null);
            }
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        byte[] taken = page.getBytes(UTF_8);
        page = null;
        return taken;
    }

    void close() {
        onComplete();
        Future<?> open;
        synchronized (this) {
            open = exchange;
        }
        if (open != null) {
            open.cancel(true);
        }
    }

    @Override
    public void onSubscribe(Flow.Subscription subscription) {
        subscription.request(Long.MAX_VALUE);
    }

    @Override
    public synchronized void onNext(String line) {
        lastHeard = System.nanoTime();
        connected = true;
        if (line.startsWith("event:")) {
            event = line.substring("event:".length()).strip();
        } else if (line.startsWith("data:")) {
            data.append(line, "data:".length(), line.length()).append('\n');
        } else if (line.isEmpty()) {
            if (event.equals("page")) {
                page = data.toString();
                notifyAll();
            } else if (event.equals("problem")) {
                end(Problem.read(data.toString().getBytes(UTF_8)).toException(Duration.ZERO));
            }
            event = "";
            data.setLength(0);
        }
    }

    @Override
    public void onError(Throwable failure) {
        end(transport.noReply(failure));
    }

    @Override
    public void onComplete() {
        end(new Unavailable("The stream ended", null));
    }

    private synchronized void end(LeaderboardException cause) {
        if (end == null) {
            end = cause;
            notifyAll();
        }
    }
}
