package leaderboard.testkit;

import java.net.http.HttpHeaders;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** An HTTP reply. */
public record Reply(int status, HttpHeaders headers, String body) {
    /** Reads and writes numbers exactly: a fraction is never a double. */
    public static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .build();

    public JsonNode json() {
        return JSON.readTree(body);
    }

    /** This reply, or an assertion failure that quotes its body if it has another status. */
    public Reply expect(int expected) {
        if (status != expected) {
            throw new AssertionError("Expected status " + expected + " but got " + status + ": " + body);
        }
        return this;
    }

    /** A problem's {@code code}; empty for any other JSON reply. */
    public String code() {
        return json().path("code").asString("");
    }

    /** A header's first value; empty if it is absent. */
    public String header(String name) {
        return headers.firstValue(name).orElse("");
    }
}
