package leaderboard.bench.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import leaderboard.testkit.ApiClient;
import leaderboard.testkit.Ports;

/** An HTTP server on loopback, and its key. */
public record Target(int port, String key) {
    static final Duration TIMEOUT = Duration.ofMinutes(30);

    public ApiClient client() {
        return ApiClient.of(url()).withKey(key).withTimeout(TIMEOUT);
    }

    /**
     * Streams the body of a reply, and returns its status. It reads on the calling thread, because the newer client of the
     * JDK passes each piece between threads, and so takes CPU from the server that is being measured.
     */
    public int download(Request request, OutputStream body) {
        try {
            var connection = (HttpURLConnection)
                    URI.create(url() + request.path()).toURL().openConnection(Proxy.NO_PROXY);
            connection.setRequestMethod(request.method());
            connection.setReadTimeout((int) TIMEOUT.toMillis());
            connection.setRequestProperty("Authorization", "Bearer " + key);
            connection.setRequestProperty("Accept", "*/*");
            request.headers()
                    .lines()
                    .map(line -> line.split(": ", 2))
                    .forEach(header -> connection.setRequestProperty(header[0], header[1]));
            if (!request.body().isEmpty()) {
                connection.setDoOutput(true);
                connection.getOutputStream().write(request.body().getBytes(UTF_8));
            }
            int status = connection.getResponseCode();
            try (InputStream reply = status < 400 ? connection.getInputStream() : connection.getErrorStream()) {
                reply.transferTo(body);
            }
            return status;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Sends one request, and says what is wrong if it is refused or its body lacks the expected text. */
    public Optional<String> probe(Request request, String expected) {
        var body = new ByteArrayOutputStream();
        int status = download(request, body);
        String text = body.toString(UTF_8);
        boolean accepted = request.headers().contains("If-None-Match") ? status == 304 : status / 100 == 2;
        return accepted && text.contains(expected)
                ? Optional.empty()
                : Optional.of("unexpected reply " + status + " " + text.substring(0, Math.min(200, text.length())));
    }

    public String url() {
        return "http://" + Ports.HOST + ":" + port;
    }
}
