package leaderboard.api.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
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

    private static final int READ_STEP = 8 << 10;

    private final HttpServletRequest request;
    private final HttpServletResponse response;
    private final Grant grant;
    private final Capacity.Ticket ticket;
    private String operation = UNROUTED;
    private Map<String, String> variables = Map.of();
    private Query query = Query.NONE;

    Exchange(HttpServletRequest request, HttpServletResponse response, Grant grant, Capacity.Ticket ticket) {
        this.request = request;
        this.response = response;
        this.grant = grant;
        this.ticket = ticket;
    }

    /** Checks the key, the query and the presence of a body against the route that the path matched. */
    void route(String name, Route route, Map<String, String> pathVariables) {
        operation = name;
        variables = pathVariables;
        grant.require(route.role());
        if (variables.containsKey("board")) {
            grant.require(board());
        }
        query = Query.parse(request.getQueryString(), List.of(route.query()));
        if (!route.body() && hasBody()) {
            throw Problem.invalid("This call takes no body, so nothing was done; its query parameters are "
                    + (route.query().length == 0 ? "none" : List.of(route.query())));
        }
    }

    private boolean hasBody() {
        try {
            return contentLength() > 0
                    || (request.getHeader("Transfer-Encoding") != null
                            && request.getInputStream().read() >= 0);
        } catch (IOException e) {
            throw unreadable(e);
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
        return Objects.requireNonNull(variables.get("board"));
    }

    public String period() {
        return Objects.requireNonNull(variables.get("period"));
    }

    public PlayerId player() {
        return PlayerId.parse(Objects.requireNonNull(variables.get("player")));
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

    /** The body, unzipped if it came gzipped. {@link #unreadable} words a failure to read it. */
    public InputStream stream() throws IOException {
        String encoding = request.getHeader("Content-Encoding");
        if (encoding == null || encoding.equalsIgnoreCase("identity")) {
            return request.getInputStream();
        }
        if (!encoding.equalsIgnoreCase("gzip")) {
            throw Problem.Code.UNSUPPORTED_MEDIA_TYPE.because("Content-Encoding must be gzip, or left out");
        }
        return new GZIPInputStream(request.getInputStream(), 1 << 16);
    }

    public static Problem unreadable(IOException cause) {
        return Problem.Code.INVALID_REQUEST.because(
                cause instanceof ZipException
                        ? "The body is not the gzip data that Content-Encoding says it is"
                        : "The body was cut off before its end; nothing was applied",
                cause);
    }

    public JsonNode json() {
        byte[] body = jsonBytes(MAX_JSON_BYTES, length -> TREE_FACTOR * length);
        return Json.parse(body, 0, body.length);
    }

    /** A JSON body, unparsed; {@code heap} says how much heap handling one of a given length takes. */
    public byte[] jsonBytes(int limit, LongUnaryOperator heap) {
        String type = contentType();
        if (!type.isEmpty() && !type.equals("application/json") && !type.endsWith("+json")) {
            throw Problem.Code.UNSUPPORTED_MEDIA_TYPE.because(
                    "Content-Type must be application/json, not " + Problem.quote(type));
        }
        byte[] body = readBody(limit, heap);
        // Some clients label all text as Latin-1, which does no harm as long as it is ASCII.
        if (!charset().equals(StandardCharsets.UTF_8)
                && IntStream.range(0, body.length).anyMatch(i -> body[i] < 0)) {
            throw Problem.Code.UNSUPPORTED_MEDIA_TYPE.because("A JSON body must be UTF-8, but Content-Type states "
                    + charset() + "; send it as UTF-8, and state that or no charset");
        }
        return body;
    }

    private byte[] readBody(int limit, LongUnaryOperator heap) {
        long stated = request.getHeader("Content-Encoding") == null ? contentLength() : -1;
        if (stated > limit) {
            throw tooLarge(limit);
        }
        try (InputStream in = stream()) {
            if (stated >= 0) {
                reserve(heap.applyAsLong(stated));
                byte[] body = new byte[(int) stated];
                if (in.readNBytes(body, 0, body.length) < body.length) {
                    throw new EOFException();
                }
                return body;
            }
            return readUnsized(in, limit, heap);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /** Reads in small steps, and reserves heap as the body grows. */
    private byte[] readUnsized(InputStream in, int limit, LongUnaryOperator heap) throws IOException {
        List<byte[]> parts = new ArrayList<>();
        int length = 0;
        for (byte[] part = in.readNBytes(READ_STEP); part.length > 0; part = in.readNBytes(READ_STEP)) {
            length += part.length;
            if (length > limit) {
                throw tooLarge(limit);
            }
            reserve(heap.applyAsLong(length));
            parts.add(part);
        }
        ByteBuffer body = ByteBuffer.allocate(length);
        parts.forEach(body::put);
        return body.array();
    }

    private static Problem tooLarge(int limit) {
        return Problem.Code.TOO_LARGE.because("The body is past this call's limit of " + (limit >> 20) + " MiB");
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

    public void replyEmpty() {
        response.setStatus(HttpServletResponse.SC_NO_CONTENT);
    }

    @Override
    public void close() {
        ticket.close();
    }
}
