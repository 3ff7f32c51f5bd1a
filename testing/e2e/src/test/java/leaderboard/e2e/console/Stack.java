package leaderboard.e2e.console;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Base64;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import leaderboard.testkit.Database;
import leaderboard.testkit.Project;
import leaderboard.testkit.Proxy;
import leaderboard.testkit.RedisServer;
import leaderboard.testkit.Servers;
import leaderboard.testkit.Service;

/** The servers and browsers that all of the console's tests share. A test that breaks one mends it. */
final class Stack implements AutoCloseable {
    static final String ADMIN_KEY = "console-admin-0123456789abcdef0123";

    /** The board whose events go to a webhook that refuses them. */
    static final String HOOKED_BOARD = "hooked";

    final RedisServer redis = RedisServer.start();
    final Proxy redisProxy = new Proxy(redis);
    final Database database = Servers.newDatabase();
    final Service service;
    final Path files;

    private final HttpServer webhook;
    private final Map<Engine, Browser> browsers = new EnumMap<>(Engine.class);

    Stack(Path files) throws IOException {
        this.files = files;
        webhook = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
        webhook.createContext("/", exchange -> {
            exchange.sendResponseHeaders(503, -1);
            exchange.close();
        });
        webhook.start();
        var environment = new HashMap<>(database.environment());
        environment.putAll(Map.of(
                "LEADERBOARD_REDIS_URL",
                redisProxy.through(redis.url()),
                "LEADERBOARD_ADMIN_KEY",
                ADMIN_KEY,
                "LEADERBOARD_WEBHOOKS_0_URL",
                "http://127.0.0.1:" + webhook.getAddress().getPort() + "/prizes",
                "LEADERBOARD_WEBHOOKS_0_SECRET",
                "whsec_" + Base64.getEncoder().encodeToString(new byte[32]),
                "LEADERBOARD_WEBHOOKS_0_BOARDS",
                HOOKED_BOARD));
        // The tests make few calls and start the service twice, so a quick start counts for more than fast code.
        service = Service.launch(Project.jar(), environment, "-XX:TieredStopAtLevel=1");
    }

    Browser browser(Engine engine) {
        return browsers.computeIfAbsent(engine, _ -> new Browser(engine.start(files)));
    }

    @Override
    public void close() {
        try (redis;
                redisProxy;
                service) {
            webhook.stop(0);
            browsers.values().forEach(Browser::close);
        }
    }
}
