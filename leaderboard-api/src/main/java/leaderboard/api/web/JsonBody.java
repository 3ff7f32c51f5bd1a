package leaderboard.api.web;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.exc.JacksonIOException;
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
        try (JsonGenerator json = FACTORY.createGenerator(ObjectWriteContext.empty(), out)) {
            json.writeStartObject();
            fields.accept(json);
            json.writeEndObject();
        }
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

    /** Left out when null. */
    public static void text(JsonGenerator json, String name, @Nullable String value) {
        if (value != null) {
            json.writeStringProperty(name, value);
        }
    }

    static void stream(HttpServletResponse response, Consumer<JsonGenerator> fields) {
        response.setContentType("application/json");
        try {
            // It is closed only when whole, since closing it would also close a reply that a failure has cut short.
            JsonGenerator json = FACTORY.createGenerator(ObjectWriteContext.empty(), response.getOutputStream());
            json.writeStartObject();
            fields.accept(json);
            json.writeEndObject();
            json.close();
        } catch (IOException | JacksonIOException e) {
            LOG.debug("The client left before its reply", e);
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
