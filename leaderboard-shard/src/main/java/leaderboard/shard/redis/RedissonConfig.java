package leaderboard.shard.redis;

import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.TrustManagerFactory;
import leaderboard.core.value.Misconfiguration;
import org.jspecify.annotations.Nullable;
import org.redisson.config.BaseConfig;
import org.redisson.config.BaseMasterSlaveServersConfig;
import org.redisson.config.Config;
import org.redisson.config.ConstantDelay;
import org.redisson.config.ReadMode;

/** Turns the settings into Redisson's, for one server, Sentinel or a cluster. */
final class RedissonConfig {
    private static final Pattern URL = Pattern.compile("(?<scheme>rediss?)(?:-(?<mode>cluster|sentinel))?://"
            + "(?:(?:(?<user>[^:@]*):)?(?<password>.*)@)?(?<hosts>[^/@?]+)"
            + "(?:/(?<master>[^/?]*[^/?\\d][^/?]*))?(?:/(?<database>\\d{1,4})?)?");
    private static final Pattern HOST = Pattern.compile("(?<name>[^:\\s]+|\\[[^]]+])(?::(?<port>[1-9]\\d{0,4}))?");
    private static final int MAX_PORT = 65_535;
    private static final int POOL = 16;
    private static final int SCAN_MILLIS = 500;

    private RedissonConfig() {}

    static Config of(RedisSettings settings) {
        Matcher url = URL.matcher(settings.url());
        if (!url.matches()) {
            throw malformed();
        }
        List<String> addresses = Arrays.stream(url.group("hosts").split(",", -1))
                .map(host -> url.group("scheme") + "://" + withPort(host))
                .toList();
        String mode = Objects.requireNonNullElse(url.group("mode"), "single");
        if (mode.equals("sentinel") == (url.group("master") == null)
                || (mode.equals("single") && addresses.size() > 1)) {
            throw malformed();
        }
        int database = Integer.parseInt(Objects.requireNonNullElse(url.group("database"), "0"));
        if (mode.equals("cluster") && database != 0) {
            throw new Misconfiguration("LEADERBOARD_REDIS_URL names a database, but a cluster has only database 0");
        }
        String password = decode(url.group("password"));
        Config config = new Config()
                .setUsername(decode(url.group("user")))
                .setPassword(password)
                .setNettyThreads(Math.max(1, Runtime.getRuntime().availableProcessors() / 2))
                .setThreads(2)
                .setTcpKeepAlive(true);
        if (settings.caFile() != null) {
            config.setSslTrustManagerFactory(trusting(settings.caFile()));
        }
        BaseConfig<?> servers = switch (mode) {
            case "cluster" ->
                mastersOnly(config.useClusterServers())
                        .addNodeAddress(addresses.toArray(String[]::new))
                        .setScanInterval(SCAN_MILLIS);
            case "sentinel" ->
                mastersOnly(config.useSentinelServers())
                        .addSentinelAddress(addresses.toArray(String[]::new))
                        .setMasterName(url.group("master"))
                        .setSentinelUsername(
                                settings.sentinelUser() != null || settings.sentinelPassword() != null
                                        ? settings.sentinelUser()
                                        : config.getUsername())
                        .setSentinelPassword(sentinelPassword(settings, password))
                        .setCheckSentinelsList(false)
                        .setScanInterval(SCAN_MILLIS)
                        .setDatabase(database);
            default ->
                config.useSingleServer()
                        .setAddress(addresses.getFirst())
                        .setDnsMonitoringInterval(SCAN_MILLIS)
                        .setConnectionPoolSize(POOL)
                        .setConnectionMinimumIdleSize(2)
                        .setSubscriptionConnectionMinimumIdleSize(0)
                        .setDatabase(database);
        };
        int timeout = (int) settings.timeout().toMillis();
        servers.setTimeout(timeout);
        servers.setConnectTimeout(timeout);
        servers.setRetryAttempts(0);
        servers.setReconnectionDelay(new ConstantDelay(Duration.ofMillis(100)));
        return config;
    }

    private static String withPort(String host) {
        Matcher parts = HOST.matcher(host);
        if (!parts.matches()) {
            throw malformed();
        }
        int port = Integer.parseInt(Objects.requireNonNullElse(parts.group("port"), "6379"));
        if (port > MAX_PORT) {
            throw malformed();
        }
        return parts.group("name") + ":" + port;
    }

    private static @Nullable String sentinelPassword(RedisSettings settings, @Nullable String fallback) {
        return settings.sentinelPassword() == null ? fallback : settings.sentinelPassword();
    }

    /** A replica may lag, so nothing is read from one. */
    private static <T extends BaseMasterSlaveServersConfig<T>> T mastersOnly(T servers) {
        return servers.setReadMode(ReadMode.MASTER)
                .setMasterConnectionPoolSize(POOL)
                .setMasterConnectionMinimumIdleSize(2)
                .setSlaveConnectionMinimumIdleSize(0)
                .setSubscriptionConnectionMinimumIdleSize(0);
    }

    private static @Nullable String decode(@Nullable String part) {
        if (part == null || part.isEmpty()) {
            return null;
        }
        try {
            return URLDecoder.decode(part.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            // The cause would quote the password.
            throw new Misconfiguration("LEADERBOARD_REDIS_URL has a bare % in its user or password; write it as %25");
        }
    }

    private static TrustManagerFactory trusting(Path file) {
        try (InputStream pem = Files.newInputStream(file)) {
            KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
            store.load(null, null);
            for (Certificate certificate :
                    CertificateFactory.getInstance("X.509").generateCertificates(pem)) {
                store.setCertificateEntry("ca-" + store.size(), certificate);
            }
            TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            factory.init(store);
            return factory;
        } catch (IOException | GeneralSecurityException e) {
            throw new Misconfiguration("LEADERBOARD_REDIS_CA_FILE must be a readable PEM file", e);
        }
    }

    private static Misconfiguration malformed() {
        return new Misconfiguration("LEADERBOARD_REDIS_URL must look like redis://:password@host:6379,"
                + " redis-cluster://:password@host:6379,host:6379 or"
                + " redis-sentinel://:password@host:26379,host:26379/master, with rediss for TLS");
    }
}
