package leaderboard.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;

/**
 * An immutable JSON client. A body that is a {@code String} is sent as it is; any other is written as JSON. Every
 * status is a {@link Reply}; a broken connection or a time-out is an {@link java.io.UncheckedIOException}.
 */
public final class ApiClient {
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    private final String baseUrl;
    private final Map<String, String> headers;
    private final Duration timeout;

    private ApiClient(String baseUrl, Map<String, String> headers, Duration timeout) {
        this.baseUrl = baseUrl;
        this.headers = headers;
        this.timeout = timeout;
    }

    /** A client with no key. */
    public static ApiClient of(String baseUrl) {
        return new ApiClient(baseUrl, Map.of(), Duration.ofMinutes(2));
    }

    /** Percent-encodes one path segment or query value. */
    public static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    public ApiClient withKey(String key) {
        return withHeader("Authorization", "Bearer " + key);
    }

    public ApiClient withHeader(String name, String value) {
        Map<String, String> more = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        more.putAll(headers);
        more.put(name, value);
        return new ApiClient(baseUrl, more, timeout);
    }

    public ApiClient withTimeout(Duration timeout) {
        return new ApiClient(baseUrl, headers, timeout);
    }

    public Reply get(String path) {
        return send("GET", path, BodyPublishers.noBody());
    }

    public Reply delete(String path) {
        return send("DELETE", path, BodyPublishers.noBody());
    }

    public Reply post(String path) {
        return send("POST", path, BodyPublishers.noBody());
    }

    public Reply post(String path, Object body) {
        return send("POST", path, json(body));
    }

    public Reply put(String path) {
        return send("PUT", path, BodyPublishers.noBody());
    }

    public Reply put(String path, Object body) {
        return send("PUT", path, json(body));
    }

    public Reply patch(String path, Object body) {
        return send("PATCH", path, json(body));
    }

    /** Sends any request. A body is labelled as JSON unless a Content-Type header was set. */
    public Reply send(String method, String path, BodyPublisher body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(baseUrl + path))
                .timeout(timeout)
                .method(method, body);
        if (body.contentLength() != 0) {
            request.header("Content-Type", "application/json");
        }
        headers.forEach(request::setHeader);
        HttpResponse<String> response = Unchecked.get(() -> HTTP.send(request.build(), BodyHandlers.ofString(UTF_8)));
        return new Reply(response.statusCode(), response.headers(), response.body());
    }

    private static BodyPublisher json(Object body) {
        return BodyPublishers.ofString(body instanceof String text ? text : Reply.JSON.writeValueAsString(body));
    }
}
