package leaderboard.bench.load;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import leaderboard.testkit.Ports;
import org.HdrHistogram.Histogram;

/**
 * Sends requests at a fixed arrival rate. Latency counts from the moment that a request was due, so a stall is
 * charged to every request that it held up; wrk, hey and h2load all time from the actual send. It has one thread, since
 * one for each connection took a quarter of a small machine from the servers.
 */
public record PacedClient(Load load, double perSecond) {
    // Enough for 2,000 requests/s to a saturated server that takes over 100 ms for each.
    private static final int CONNECTIONS = 256;

    private static final long GRACE_NANOS = TimeUnit.MINUTES.toNanos(1);

    /**
     * Opens each connection with an untimed request, sends for as long as the activity takes, then finishes the
     * requests that were due by its end.
     */
    public Result during(Runnable activity) {
        try (var selector = Selector.open()) {
            try {
                return new Run(selector).measure(activity);
            } finally {
                for (SelectionKey key : selector.keys()) {
                    key.channel().close();
                }
            }
        } catch (IOException e) {
            return Result.failed(e.toString());
        }
    }

    private final class Run {
        private final Selector selector;
        private final Deque<SelectionKey> idle = new ArrayDeque<>();
        private final Histogram micros = new Histogram(3);
        private final ByteBuffer buffer = ByteBuffer.allocate(64 << 10);
        private long start = System.nanoTime();
        private long lastSent;
        private long refused;

        private record Pending(long due, ReplyEnd reply) {}

        Run(Selector selector) {
            this.selector = selector;
        }

        Result measure(Runnable activity) throws IOException {
            for (int i = 0; i < CONNECTIONS; i++) {
                send(connect(), 0);
            }
            drain();
            micros.reset();
            start = System.nanoTime();
            CompletableFuture<Long> end = CompletableFuture.runAsync(
                            activity, task -> Thread.ofPlatform().start(task))
                    .thenApply(_ -> now());
            for (long sent = 0; due(sent) < end.getNow(Long.MAX_VALUE); ) {
                if (due(sent) <= now() && !idle.isEmpty()) {
                    send(idle.removeFirst(), due(sent++));
                } else {
                    receive();
                }
            }
            drain();
            return Result.of(
                    micros.getTotalCount(),
                    now() / 1000,
                    micros.getValueAtPercentile(50),
                    micros.getValueAtPercentile(99),
                    refused,
                    0);
        }

        private SelectionKey connect() throws IOException {
            var channel = SocketChannel.open(new InetSocketAddress(
                    InetAddress.ofLiteral(Ports.HOST), load.target().port()));
            channel.setOption(StandardSocketOptions.TCP_NODELAY, true).configureBlocking(false);
            return channel.register(selector, SelectionKey.OP_READ);
        }

        private void send(SelectionKey key, long due) throws IOException {
            lastSent = System.nanoTime();
            key.attach(new Pending(due, new ReplyEnd()));
            for (var request = ByteBuffer.wrap(load.next()); request.hasRemaining(); ) {
                ((SocketChannel) key.channel()).write(request);
            }
        }

        /** Waits for a millisecond at most. A request that falls due meanwhile is charged for the wait. */
        private void receive() throws IOException {
            if (System.nanoTime() - lastSent > GRACE_NANOS) {
                throw new IOException("A request got no reply");
            }
            selector.select(1);
            for (SelectionKey key : selector.selectedKeys()) {
                if (((SocketChannel) key.channel()).read(buffer.clear()) < 0) {
                    throw new IOException("The server closed a connection");
                }
                Pending pending = (Pending) key.attachment();
                if (pending.reply.isReachedWith(buffer.array(), 0, buffer.position())) {
                    micros.recordValue((now() - pending.due) / 1000);
                    refused += pending.reply.isSuccess() ? 0 : 1;
                    // In turn, so that none is idle for long enough to be closed.
                    idle.addLast(key);
                }
            }
            selector.selectedKeys().clear();
        }

        private void drain() throws IOException {
            while (idle.size() < CONNECTIONS) {
                receive();
            }
        }

        private long due(long request) {
            return (long) ((double) request * 1e9 / perSecond);
        }

        private long now() {
            return System.nanoTime() - start;
        }
    }
}
