package leaderboard.api.docs;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import leaderboard.api.web.Problems;
import leaderboard.api.web.Route;
import leaderboard.core.board.DefinitionJson;
import leaderboard.core.value.Json;
import leaderboard.core.value.Labels;
import leaderboard.core.value.Problem;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class DescriptionTest {
    private final JsonNode description;

    private record Operation(String method, String path, String id, String role, Set<String> query) {}

    DescriptionTest() throws IOException {
        description = DescriptionController.read();
    }

    @Test
    void describesExactlyTheRoutesThatAreServed() {
        List<Operation> served = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("leaderboard.api").stream()
                        .flatMap(type -> type.getMethods().stream())
                        .filter(method -> method.isAnnotatedWith(Route.class))
                        .map(JavaMethod::reflect)
                        .map(DescriptionTest::served)
                        .toList();

        assertThat(described()).isNotEmpty().containsExactlyInAnyOrderElementsOf(served);
    }

    @Test
    void explainsEachErrorCodeWithItsStatus() {
        JsonNode codes = description.at("/components/schemas/ErrorCode");

        assertThat(codes.get("enum").valueStream().map(JsonNode::asString))
                .containsExactlyInAnyOrderElementsOf(Stream.of(Problem.Code.values())
                        .map(Problem.Code::label)
                        .toList());
        for (Problem.Code code : Problem.Code.values()) {
            assertThat(codes.get("description").asString())
                    .contains("| " + Problems.status(code) + " | `" + code.label() + "` |");
        }
    }

    @Test
    void listsEverySettingOfABoard() {
        JsonNode full = write("""
                {"subscores": [{"name": "time"}], "unit": "seconds", "minScore": 0, "maxScore": 9, "rateLimit": {"reads": 1, "per": "PT1S"},
                 "groups": {"region": {}},
                 "cadences": {"season": {"league": {"tiers": ["one"], "size": 2, "promote": 1, "demote": 1}, "maxRanked": 5, "rewards": [{"name": "gold", "toRank": 1}],
                   "seasons": [{"name": "one", "from": "2030-01-01T00:00:00Z", "to": "2031-01-01T00:00:00Z"}]}}}""");
        Set<String> settings = new TreeSet<>(full.propertyNames());
        settings.addAll(write("{\"components\": [\"level1\"]}").propertyNames());

        assertThat(properties("Board")).isEqualTo(settings);
        assertThat(properties("CadenceSettings"))
                .containsExactlyInAnyOrderElementsOf(full.at("/cadences/season").propertyNames());
    }

    private static JsonNode write(String definition) {
        return DefinitionJson.write("arena", DefinitionJson.parse("arena", Json.parse(definition)));
    }

    private Set<String> properties(String schema) {
        return new TreeSet<>(
                description.at("/components/schemas/" + schema + "/properties").propertyNames());
    }

    private static Operation served(Method handler) {
        Route route = handler.getAnnotation(Route.class);
        return new Operation(
                route.method().toLowerCase(Locale.ROOT),
                route.path(),
                handler.getName(),
                Labels.of(route.role()),
                Set.of(route.query()));
    }

    private List<Operation> described() {
        List<Operation> operations = new ArrayList<>();
        description
                .get("paths")
                .forEachEntry((path, item) -> item.forEachEntry((method, operation) -> {
                    if (!method.equals("parameters")) {
                        operations.add(new Operation(
                                method,
                                path,
                                operation.get("operationId").asString(),
                                role(operation),
                                query(operation)));
                    }
                }));
        return operations;
    }

    private static String role(JsonNode operation) {
        return Pattern.compile("(?<=^Needs the `)\\w+(?=` role\\.)")
                .matcher(operation.get("description").asString())
                .results()
                .map(MatchResult::group)
                .collect(Collectors.joining());
    }

    private Set<String> query(JsonNode operation) {
        return operation
                .path("parameters")
                .valueStream()
                .map(one -> one.has("$ref")
                        ? description.requiredAt(one.get("$ref").asString().substring(1))
                        : one)
                .filter(parameter -> parameter.get("in").asString().equals("query"))
                .map(parameter -> parameter.get("name").asString())
                .collect(Collectors.toSet());
    }
}
