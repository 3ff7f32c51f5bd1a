package leaderboard.bench.load;

import static java.nio.charset.StandardCharsets.UTF_8;

/** An HTTP request. Each of its extra header lines ends in CRLF. */
public record Request(String method, String path, String headers, String body) {
    public static Request get(String path) {
        return of("GET", path);
    }

    public static Request of(String method, String path) {
        return new Request(method, path, "", "");
    }

    public static Request json(String method, String path, String body) {
        return new Request(method, path, "", body).with("Content-Type", "application/json");
    }

    public Request with(String header, String value) {
        return new Request(method, path, headers + header + ": " + value + "\r\n", body);
    }

    byte[] bytes(Target target) {
        String length = method.equals("GET") ? "" : "Content-Length: " + body.getBytes(UTF_8).length + "\r\n";
        return (method + " " + path + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + target.key() + "\r\n"
                        + headers + length + "\r\n" + body)
                .getBytes(UTF_8);
    }
}
