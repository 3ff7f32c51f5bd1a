package leaderboard.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A request that is being put together. */
final class Call {
    private final String method;
    private final String path;
    private final Map<String, String> query = new LinkedHashMap<>();
    private final Map<String, String> headers = new LinkedHashMap<>();
    private HttpRequest.BodyPublisher body = BodyPublishers.noBody();

    Call(String method, String path) {
        this.method = method;
        this.path = path;
    }

    static Call get(String path) {
        return new Call("GET", path);
    }

    /** A slash and the escaped name. Names that a server would read as a step to another path are refused. */
    static String segment(String name) {
        if (name.isEmpty() || name.equals(".") || name.equals("..")) {
            throw new IllegalArgumentException("'" + name + "' cannot be part of a path");
        }
        return "/" + escape(name);
    }

    /** A null value is left out, and a name that is given again makes a list with commas. */
    Call query(String name, @Nullable Object value) {
        if (value != null) {
            String text = value instanceof BigDecimal number ? number.toPlainString() : value.toString();
            query.merge(name, escape(text), (first, second) -> first + "," + second);
        }
        return this;
    }

    Call header(String name, String value) {
        headers.put(name, value);
        return this;
    }

    Call options(ReadOption... options) {
        for (ReadOption option : options) {
            option.addTo(this);
        }
        return this;
    }

    Call body(byte[] json) {
        body = BodyPublishers.ofByteArray(json);
        return header("Content-Type", "application/json");
    }

    HttpRequest.Builder toRequest(String baseUrl) {
        StringJoiner parameters = new StringJoiner("&", "?", "").setEmptyValue("");
        query.forEach((name, value) -> parameters.add(name + "=" + value));
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(baseUrl + path + parameters)).method(method, body);
        headers.forEach(request::header);
        return request;
    }

    private static String escape(String text) {
        // The encoder would turn half of a surrogate pair into a question mark, which names another player.
        if (!UTF_8.newEncoder().canEncode(text)) {
            throw new IllegalArgumentException("'" + text + "' is not valid Unicode");
        }
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}
