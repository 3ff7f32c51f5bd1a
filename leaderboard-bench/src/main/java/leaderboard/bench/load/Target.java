package leaderboard.bench.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import leaderboard.testkit.ApiClient;
import leaderboard.testkit.Ports;

/** An HTTP server on loopback, and its key. */
public record Target(int port, String key) {
    public ApiClient client() {
        return ApiClient.of(url()).withKey(key).withTimeout(Connection.TIMEOUT);
    }

    /** Streams the body of a reply, and returns its status. */
    public int download(Request request, OutputStream body) {
        try (var connection = new Connection(port)) {
            return connection.exchange(request.bytes(this), body);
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

    String url() {
        return "http://" + Ports.HOST + ":" + port;
    }
}
