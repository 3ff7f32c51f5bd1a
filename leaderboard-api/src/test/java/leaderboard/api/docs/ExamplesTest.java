package leaderboard.api.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.testkit.ApiClient;
import leaderboard.testkit.Reply;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Tries every operation as Swagger UI fills it in, from the top of the page to the bottom. */
class ExamplesTest extends ServiceTest {
    private final JsonNode description;

    private record Operation(String method, String path, JsonNode shared, JsonNode own) {
        String id() {
            return own.get("operationId").asString();
        }
    }

    ExamplesTest() throws IOException {
        description = DescriptionController.read();
    }

    @Test
    void theExamplesWorkInOrder() {
        List<Operation> operations = inPageOrder();
        assertThat(operations).hasSizeGreaterThan(40);

        for (Operation operation : operations) {
            assertThat(send(operation))
                    .as("the examples of %s", operation.id())
                    .isNotEmpty()
                    .allSatisfy(reply -> {
                        assertThat(reply.status()).as(reply.body()).isBetween(200, 299);
                        assertThat(reply.body()).doesNotContain("\"error\"");
                    });
            App.sweep();
        }
    }

    /** A stream of events is left out, because its reply has no end. */
    private List<Operation> inPageOrder() {
        List<String> tags = description.get("tags").findValuesAsString("name");
        List<Operation> operations = new ArrayList<>();
        description
                .get("paths")
                .forEachEntry((path, item) -> item.forEachEntry((method, operation) -> {
                    if (operation.has("operationId")
                            && !operation.at("/responses/200/content").has("text/event-stream")) {
                        operations.add(new Operation(method.toUpperCase(Locale.ROOT), path, item, operation));
                    }
                }));
        operations.sort(Comparator.comparing((Operation one) -> one.id().equals("deleteBoard"))
                .thenComparingInt(one -> tags.indexOf(one.own().at("/tags/0").asString())));
        return operations;
    }

    /** Sends each example of the body, in the order in which the page offers them. */
    private List<Reply> send(Operation operation) {
        String target = target(operation);
        if (!operation.own().has("requestBody")) {
            return List.of(App.ADMIN.send(operation.method(), target, BodyPublishers.noBody()));
        }
        List<Reply> replies = new ArrayList<>();
        operation.own().at("/requestBody/content").forEachEntry((type, content) -> {
            List<JsonNode> examples = content.has("example")
                    ? List.of(content.get("example"))
                    : content.path("examples").findValues("value");
            for (JsonNode example : examples) {
                // The other definitions are alternatives to the first, so each gets a board of its own.
                String board = operation.id().equals("putBoard") && !replies.isEmpty() ? "-" + replies.size() : "";
                var body = BodyPublishers.ofString(example.isString() ? example.asString() : example.toString());
                replies.add(App.ADMIN.withHeader("Content-Type", type).send(operation.method(), target + board, body));
                if (!board.isEmpty()) {
                    App.ADMIN.delete(target + board);
                }
            }
        });
        return replies;
    }

    private String target(Operation operation) {
        String path = operation.path();
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        for (JsonNode parameter : parameters(operation)) {
            String name = parameter.get("name").asString();
            if (!parameter.has("example")) {
                assertThat(parameter.path("required").asBoolean(false))
                        .as("%s needs an example of %s", operation.id(), name)
                        .isFalse();
            } else if (parameter.get("in").asString().equals("path")) {
                path = path.replace("{" + name + "}", encoded(parameter.get("example")));
            } else {
                query.add(name + "=" + encoded(parameter.get("example")));
            }
        }
        return path + query;
    }

    private List<JsonNode> parameters(Operation operation) {
        return Stream.of(operation.shared(), operation.own())
                .flatMap(node -> node.path("parameters").valueStream())
                .map(one -> one.has("$ref")
                        ? description.requiredAt(one.get("$ref").asString().substring(1))
                        : one)
                .toList();
    }

    private static String encoded(JsonNode example) {
        return ApiClient.encode(
                example.isArray()
                        ? example.valueStream().map(JsonNode::asString).collect(Collectors.joining(","))
                        : example.asString());
    }
}
