package leaderboard.api.score;

import java.nio.ByteBuffer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import leaderboard.core.value.Json;
import leaderboard.core.value.Problem;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.util.ByteBufferBackedInputStream;

/** Cuts a batch into its items without parsing the whole into a tree, so that a bad item fails alone and in little heap. */
final class BatchBody {
    private static final int MAX_ITEMS = 10_000;
    private static final int MAX_ITEM_BYTES = 64 << 10;

    /** Looser than the parser of an item, so that an item past that parser's limits still fails alone. */
    private static final JsonFactory SPLITTER = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_ITEM_BYTES / 2)
                    .maxNumberLength(MAX_ITEM_BYTES)
                    .build())
            .build();

    private BatchBody() {}

    /** Gives out each item as a supplier that parses it, and that throws if the item alone is at fault. */
    static void read(ByteBuffer body, Consumer<Supplier<JsonNode>> items) {
        Json.strictly(() -> {
            try (JsonParser json = SPLITTER.createParser(
                    ObjectReadContext.empty(), new ByteBufferBackedInputStream(body.duplicate()))) {
                expect(json.nextToken() == JsonToken.START_OBJECT
                        && "submissions".equals(json.nextName())
                        && json.nextToken() == JsonToken.START_ARRAY);
                int count = 0;
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    if (++count > MAX_ITEMS) {
                        throw Problem.Code.TOO_LARGE.because(
                                "submissions may hold " + MAX_ITEMS + " items; send them in parts");
                    }
                    items.accept(item(body, json));
                }
                expect(json.nextToken() == JsonToken.END_OBJECT && json.nextToken() == null);
                return count;
            }
        });
    }

    private static Supplier<JsonNode> item(ByteBuffer body, JsonParser json) {
        if (!json.currentToken().isStructStart()) {
            return Json.MAPPER::nullNode;
        }
        int start = (int) json.currentTokenLocation().getByteOffset();
        expect(start >= 0);
        json.skipChildren();
        int length = (int) json.currentLocation().getByteOffset() - start;
        return () -> {
            if (length > MAX_ITEM_BYTES) {
                throw Problem.Code.TOO_LARGE.because("One submission may take " + (MAX_ITEM_BYTES >> 10) + " KiB");
            }
            byte[] item = new byte[length];
            body.get(start, item);
            return Json.parse(item, 0, length);
        };
    }

    private static void expect(boolean holds) {
        if (!holds) {
            throw Problem.invalid("The body must be a JSON object in UTF-8 whose only field is the list submissions");
        }
    }
}
