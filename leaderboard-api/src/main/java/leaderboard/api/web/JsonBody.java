package leaderboard.api.web;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.ByteArrayBuilder;
import tools.jackson.core.util.JsonRecyclerPools;

/** Writes the hot replies straight to bytes, with no tree or reflection in between. */
public final class JsonBody {
    private static final Logger LOG = LoggerFactory.getLogger(JsonBody.class);
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .recyclerPool(JsonRecyclerPools.newBoundedPool(64))
            .build();

    private JsonBody() {}

    /** An object of these fields. */
    public static byte[] of(Consumer<JsonGenerator> fields) {
        ByteArrayBuilder out = new ByteArrayBuilder();
        write(out, fields);
        return out.toByteArray();
    }

    /** A field that is a list of objects. */
    public static <T> void objects(JsonGenerator json, String name, List<T> items, Consumer<T> fields) {
        json.writeArrayPropertyStart(name);
        for (T item : items) {
            json.writeStartObject();
            fields.accept(item);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** JSON text as it is, or left out when null. */
    public static void raw(JsonGenerator json, String name, @Nullable String value) {
        if (value != null) {
            json.writeName(name).writeRawValue(value);
        }
    }

    /** Left out when null. */
    public static void text(JsonGenerator json, String name, @Nullable String value) {
        if (value != null) {
            json.writeStringProperty(name, value);
        }
    }

    /** Writes an object of these fields, and closes the stream. */
    static void write(OutputStream out, Consumer<JsonGenerator> fields) {
        try (JsonGenerator json = FACTORY.createGenerator(ObjectWriteContext.empty(), out)) {
            json.writeStartObject();
            fields.accept(json);
            json.writeEndObject();
        }
    }

    static void send(HttpServletResponse response, String type, byte[] body) {
        response.setContentType(type);
        response.setContentLength(body.length);
        try {
            response.getOutputStream().write(body);
        } catch (IOException e) {
            LOG.debug("The client left before its reply", e);
        }
    }
}
