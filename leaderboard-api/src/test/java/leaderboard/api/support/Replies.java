package leaderboard.api.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import leaderboard.testkit.Reply;
import tools.jackson.databind.JsonNode;

/** Reads and checks replies. JSON in tests is written with single quotes. */
public final class Replies {
    private Replies() {}

    public static JsonNode json(String singleQuoted) {
        return Reply.JSON.readTree(singleQuoted.replace('\'', '"'));
    }

    /** One field of each item of an array. */
    public static List<String> texts(JsonNode array, String field) {
        assertThat(array.isArray()).as("an array: %s", array).isTrue();
        return array.valueStream()
                .map(item ->
                        item.path(field).isNull() ? "null" : item.path(field).asString(""))
                .toList();
    }

    /** The object has these fields with these values, and may have others. */
    public static void assertHas(JsonNode actual, String fields) {
        json(fields)
                .properties()
                .forEach(field -> assertThat((Object) actual.get(field.getKey()))
                        .as("%s of %s", field.getKey(), actual)
                        .isEqualTo(field.getValue()));
    }

    public static void assertProblem(Reply reply, int status, String code) {
        assertHas(reply.expect(status).json(), "{'status':%d,'code':'%s'}".formatted(status, code));
        assertThat(reply.header("Content-Type")).startsWith("application/problem+json");
        assertThat(reply.json().path("detail").asString("")).isNotBlank();
    }
}
