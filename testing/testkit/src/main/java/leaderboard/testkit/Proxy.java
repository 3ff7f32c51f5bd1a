package leaderboard.testkit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A loopback TCP proxy in front of a server, which can stop its client at an exact step by keeping a reply from it. */
public final class Proxy implements AutoCloseable {
    private static final InetAddress LOOPBACK = InetAddress.ofLiteral(Ports.HOST);

    private volatile ServerProcess server;
    private volatile Map<String, String> rewrites = Map.of();
    private final ServerSocket listener = Unchecked.get(() -> new ServerSocket(Ports.free(), 128, LOOPBACK));
    private final Set<Link> links = ConcurrentHashMap.newKeySet();
    private final AtomicReference<@Nullable Trap> armed = new AtomicReference<>();

    public Proxy(ServerProcess server) {
        this.server = server;
        Thread.startVirtualThread(this::accept);
    }

    /** A URL of the server, changed to lead through this proxy. */
    public String through(String url) {
        return url.replace(server.address(), Ports.HOST + ":" + listener.getLocalPort());
    }

    /** New connections go to another server, and those that are open stay where they are. */
    public void switchTo(ServerProcess other) {
        server = other;
    }

    /** Changes a text in replies to another of the same length. */
    public void rewrite(String text, String replacement) {
        rewrites = Map.of(text, replacement);
    }

    /** The next request that contains this text reaches the server, and its reply is held back. */
    public Trap holdReplyTo(String text) {
        var trap = new Trap(text);
        armed.set(trap);
        return trap;
    }

    @Override
    public void close() {
        Unchecked.run(listener::close);
        links.forEach(Link::close);
    }

    /** One held reply. Closing the trap delivers it, unless it was cut. */
    public static final class Trap implements AutoCloseable {
        private final String text;
        private final CompletableFuture<Boolean> deliver = new CompletableFuture<>();
        private volatile boolean holding;

        private Trap(String text) {
            this.text = text;
        }

        /** Returns once the server has answered, and so has carried the request out. */
        public void awaitReply() {
            Poll.until("the server answers a request with " + text, () -> holding);
        }

        /** Closes the connection in place of the reply. */
        public void cut() {
            deliver.complete(false);
        }

        @Override
        public void close() {
            deliver.complete(true);
        }
    }

    private void accept() {
        while (!listener.isClosed()) {
            try {
                var link = new Link(listener.accept());
                links.add(link);
                Thread.startVirtualThread(link::forwardRequests);
            } catch (IOException closed) {
                return;
            }
        }
    }

    private final class Link {
        private static final int BUFFER = 1 << 16;

        private final Socket client;
        private final Socket upstream = new Socket(java.net.Proxy.NO_PROXY);
        private volatile @Nullable Trap sprung;

        Link(Socket client) {
            this.client = client;
        }

        void forwardRequests() {
            try {
                upstream.connect(new InetSocketAddress(LOOPBACK, server.port()));
                upstream.setTcpNoDelay(true);
                client.setTcpNoDelay(true);
                Thread.startVirtualThread(this::forwardReplies);
                byte[] buffer = new byte[BUFFER];
                String seen = "";
                for (int length; (length = client.getInputStream().read(buffer)) >= 0; ) {
                    Trap trap = armed.get();
                    if (trap != null) {
                        // The text may straddle two reads.
                        seen = seen.substring(Math.max(0, seen.length() - trap.text.length()))
                                + new String(buffer, 0, length, ISO_8859_1);
                        if (seen.contains(trap.text) && armed.compareAndSet(trap, null)) {
                            sprung = trap;
                            seen = "";
                        }
                    }
                    upstream.getOutputStream().write(buffer, 0, length);
                }
                close();
            } catch (IOException broken) {
                close();
            }
        }

        private void forwardReplies() {
            try {
                byte[] buffer = new byte[BUFFER];
                for (int length; (length = upstream.getInputStream().read(buffer)) >= 0 && mayDeliver(); ) {
                    String reply = new String(buffer, 0, length, ISO_8859_1);
                    for (var rewrite : rewrites.entrySet()) {
                        reply = reply.replace(rewrite.getKey(), rewrite.getValue());
                    }
                    client.getOutputStream().write(reply.getBytes(ISO_8859_1));
                }
                close();
            } catch (IOException broken) {
                close();
            }
        }

        private boolean mayDeliver() {
            Trap trap = sprung;
            if (trap == null) {
                return true;
            }
            trap.holding = true;
            return trap.deliver.join();
        }

        void close() {
            Unchecked.run(client::close);
            Unchecked.run(upstream::close);
            links.remove(this);
        }
    }
}
