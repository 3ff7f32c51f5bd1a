package leaderboard.api.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import leaderboard.api.access.Grant;
import leaderboard.core.value.Json;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.JsonNode;

/** One admitted request and its reply. */
public final class Exchange implements AutoCloseable {

    static final String UNROUTED = "unrouted";

    private static final int MAX_JSON_BYTES = 1 << 20;

    /** A parsed tree of tiny values is this many times the size of its text. */
    private static final int TREE_FACTOR = 32;

    private final HttpServletRequest request;
    private final HttpServletResponse response;
    private final Grant grant;
    private final Capacity.Ticket ticket;
    private final RequestBody body;
    private String operation = UNROUTED;
    private Map<String, String> variables = Map.of();
    private Query query = Query.NONE;
    private @Nullable LargeReply large;
    private @Nullable JsonNode parsed;
    private @Nullable Object changes;

    Exchange(HttpServletRequest request, HttpServletResponse response, Grant grant, Capacity.Ticket ticket) {
        this.request = request;
        this.response = response;
        this.grant = grant;
        this.ticket = ticket;
        this.body = new RequestBody(request, ticket);
    }

    /** Checks the key, the query and the presence of a body against the route that the path matched. */
    void route(String name, Route route, Map<String, String> pathVariables) {
        operation = name;
        variables = pathVariables;
        grant.require(route.role());
        if (route.allBoards()) {
            grant.requireAllBoards();
        }
        if (variables.containsKey("board")) {
            grant.require(board());
        }
        query = Query.parse(request.getQueryString(), List.of(route.query()));
        if (!route.body() && body.isPresent()) {
            throw Problem.invalid("This call takes no body, so nothing was done; its query parameters are "
                    + (route.query().length == 0 ? "none" : List.of(route.query())));
        }
    }

    String operation() {
        return operation;
    }

    public Grant grant() {
        return grant;
    }

    public Query query() {
        return query;
    }

    public String board() {
        return variable("board");
    }

    public String period() {
        return variable("period");
    }

    public PlayerId player() {
        return PlayerId.parse(variable("player"));
    }

    /** A header's value, read as UTF-8. */
    public @Nullable String header(String name) {
        String bytes = request.getHeader(name);
        return bytes == null ? null : Query.utf8(name, bytes);
    }

    /** The body's media type in lower case and without parameters; empty when none is stated. */
    public String contentType() {
        String type = Objects.requireNonNullElse(request.getContentType(), "");
        int end = type.indexOf(';');
        return (end < 0 ? type : type.substring(0, end)).strip().toLowerCase(Locale.ROOT);
    }

    /** The charset that {@code Content-Type} states, or else UTF-8. */
    public Charset charset() {
        String name = request.getCharacterEncoding();
        try {
            return name == null ? StandardCharsets.UTF_8 : Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw Problem.Code.UNSUPPORTED_MEDIA_TYPE.because(
                    "Content-Type states the charset " + Problem.quote(String.valueOf(name))
                            + ", which is unknown; name one such as UTF-8, windows-1252 or GBK");
        }
    }

    /** The length of the body as sent, or -1 when it is not stated. */
    public long contentLength() {
        return request.getContentLengthLong();
    }

    /** Waits briefly for this much heap, which the request holds until it ends, or refuses it as overload. */
    public void reserve(long bytes) {
        ticket.reserve(bytes);
    }

    /** As {@link #reserve}, for an import or export. Together they get half of what there is. */
    public void reserveForFile(long bytes) {
        ticket.reserveForFile(bytes);
    }

    /** Gives up the request's room for that of a stream whose events take this much heap, or refuses it as overload. */
    public void becomeStream(long bytes) {
        ticket.becomeStream(bytes);
    }

    public boolean isHead() {
        return request.getMethod().equals("HEAD");
    }

    /** The body, unzipped if it came gzipped. {@link #unreadable} words a failure to read it. */
    public InputStream stream() throws IOException {
        return body.stream();
    }

    public static Problem unreadable(IOException cause) {
        return RequestBody.unreadable(cause);
    }

    /** An empty object if there is no body, or if it is the {@code null} that generated clients send for none. */
    public JsonNode optionalJson() {
        JsonNode json = json();
        return json.isMissingNode() || json.isNull() ? Json.object() : json;
    }

    public JsonNode json() {
        if (parsed == null) {
            ByteBuffer whole = jsonBytes(MAX_JSON_BYTES, length -> TREE_FACTOR * length);
            byte[] bytes = new byte[whole.remaining()];
            whole.get(bytes);
            parsed = Json.parse(bytes, 0, bytes.length);
        }
        return parsed;
    }

    /** Gives the audit record what the call has changed, as anything that can be written as JSON. It must name no player. */
    public <T> T noteChanges(T what) {
        changes = what;
        return what;
    }

    @Nullable
    Object changes() {
        return changes;
    }

    Map<String, String> variables() {
        return variables;
    }

    public String variable(String name) {
        return Objects.requireNonNull(variables.get(name));
    }

    /** A JSON body, unparsed; {@code heap} says how much heap handling one of a given length takes. */
    public ByteBuffer jsonBytes(int limit, LongUnaryOperator heap) {
        String type = contentType();
        if (!type.isEmpty() && !type.equals("application/json") && !type.endsWith("+json")) {
            throw Problem.Code.UNSUPPORTED_MEDIA_TYPE.because(
                    "Content-Type must be application/json, not " + Problem.quote(type));
        }
        ByteBuffer bytes = body.read(limit, heap);
        // Some clients label all text as Latin-1, which does no harm as long as it is ASCII.
        if (!charset().equals(StandardCharsets.UTF_8)
                && IntStream.range(0, bytes.limit()).anyMatch(i -> bytes.get(i) < 0)) {
            throw Problem.Code.UNSUPPORTED_MEDIA_TYPE.because("A JSON body must be UTF-8, but Content-Type states "
                    + charset() + "; send it as UTF-8, and state that or no charset");
        }
        return bytes;
    }

    /** For a reply that is streamed or has headers of its own. */
    public HttpServletResponse response() {
        return response;
    }

    /** Replies with an object of these fields. A handler that is not hot returns a record instead. */
    public void reply(Consumer<JsonGenerator> fields) {
        reply(JsonBody.of(fields));
    }

    public void reply(byte[] json) {
        JsonBody.send(response, "application/json", json);
    }

    /** As {@link #reply(Consumer)} for a reply of any size. It is sent once the handler has returned, and its memory is free. */
    public void largeReply(Consumer<JsonGenerator> fields) {
        LargeReply reply = new LargeReply();
        JsonBody.write(reply, fields);
        large = reply;
    }

    public void replyEmpty() {
        response.setStatus(HttpServletResponse.SC_NO_CONTENT);
    }

    @Override
    public void close() {
        body.close();
        try (ticket) {
            if (large != null) {
                ticket.releaseMemory();
                large.send(response);
            }
        }
    }
}
