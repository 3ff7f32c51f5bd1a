package leaderboard.core.value;

import java.util.Map;
import java.util.function.Supplier;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Strict JSON: exact numbers, no repeated fields, bounded nesting. */
public final class Json {
    private static final int MAX_DEPTH = 32;
    private static final int MAX_NUMBER_LENGTH = 1000;

    /** Twice what the largest definition needs. A megabyte of empty objects would parse into tens of megabytes. */
    private static final int MAX_TOKENS = 50_000;

    public static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH)
                            .maxNumberLength(MAX_NUMBER_LENGTH)
                            .maxTokenCount(MAX_TOKENS)
                            .build())
                    .build())
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .enable(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private Json() {}

    public static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    /** As text, with no exponent in any number. */
    public static String plain(JsonNode json) {
        return MAPPER.writer()
                .with(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
                .writeValueAsString(json);
    }

    public static JsonNode parse(String text) {
        return strictly(() -> MAPPER.readTree(text));
    }

    public static JsonNode parse(byte[] bytes, int offset, int length) {
        return strictly(() -> MAPPER.readTree(bytes, offset, length));
    }

    /** Runs a parser over a caller's JSON and words its failure for that caller. */
    public static <T> T strictly(Supplier<T> parser) {
        try {
            return parser.get();
        } catch (StreamConstraintsException e) {
            throw Problem.Code.TOO_LARGE.because(
                    "The JSON is past a limit: it may nest " + MAX_DEPTH + " deep, hold " + MAX_TOKENS
                            + " names, values and brackets, and a number may have " + MAX_NUMBER_LENGTH + " digits");
        } catch (JacksonException e) {
            TokenStreamLocation at = e.getLocation();
            // What follows the first clause is advice on configuring the parser.
            String cause =
                    String.valueOf(e.getOriginalMessage()).split(" for `|: enable `| \\(`| \\(start marker", 2)[0];
            throw Problem.invalid(
                    "Not valid JSON" + (at == null ? "" : " at column " + at.getColumnNr()) + ": " + cause);
        } catch (NumberFormatException e) {
            throw Problem.invalid("Not valid JSON: a number's exponent is too large");
        }
    }

    /** Returns the compact text of a caller's free-form object, such as a profile. */
    public static String document(String field, JsonNode node, int maxBytes) {
        if (!node.isObject()) {
            throw Problem.invalid(field + " must be a JSON object");
        }
        String text = MAPPER.writeValueAsString(node);
        int size = Texts.wellFormed(field, text).length();
        if (size > maxBytes) {
            throw Problem.Code.TOO_LARGE.because(field + " is " + size + " bytes; the limit is " + maxBytes);
        }
        return text;
    }

    /** JSON merge patch (RFC 7396); changes neither argument. */
    public static JsonNode merge(JsonNode target, JsonNode patch) {
        if (!patch.isObject()) {
            return patch;
        }
        ObjectNode merged = target instanceof ObjectNode object ? object.deepCopy() : object();
        for (Map.Entry<String, JsonNode> field : patch.properties()) {
            if (field.getValue().isNull()) {
                merged.remove(field.getKey());
            } else {
                merged.set(field.getKey(), merge(merged.path(field.getKey()), field.getValue()));
            }
        }
        return merged;
    }
}
