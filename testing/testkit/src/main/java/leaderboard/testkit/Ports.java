package leaderboard.testkit;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/** Hands out loopback ports. */
public final class Ports {
    public static final String HOST = "127.0.0.1";

    private static final Set<Integer> GIVEN = ConcurrentHashMap.newKeySet();

    private Ports() {}

    /**
     * A free port that this JVM has not handed out before. It lies below the ephemeral range, so that no
     * outgoing connection takes it while its server is down for a restart.
     */
    public static int free() {
        return ThreadLocalRandom.current()
                .ints(1000, 20_000, 32_000)
                .filter(port -> GIVEN.add(port) && canBind(port))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("No free port on " + HOST));
    }

    private static boolean canBind(int port) {
        try (var socket = new ServerSocket(port, 1, InetAddress.ofLiteral(HOST))) {
            return socket.isBound();
        } catch (IOException busy) {
            return false;
        }
    }
}
