package leaderboard.api.web;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.Arena;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.function.LongUnaryOperator;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import leaderboard.core.value.Problem;
import leaderboard.core.value.ScratchFile;
import org.jspecify.annotations.Nullable;

/** Reads a request's body so that a slow sender holds little, and not for long. */
final class RequestBody implements AutoCloseable {
    /** A longer body goes to disk as it arrives, and is read from there. */
    private static final int PIECE = 32 << 10;

    private final HttpServletRequest request;
    private final Capacity.Ticket ticket;
    private @Nullable Arena mapping;

    RequestBody(HttpServletRequest request, Capacity.Ticket ticket) {
        this.request = request;
        this.ticket = ticket;
    }

    boolean isPresent() {
        return request.getContentLengthLong() > 0
                || (request.getHeader("Transfer-Encoding") != null
                        && receive(() -> request.getInputStream().read() >= 0));
    }

    /** Unzipped if it came gzipped. */
    InputStream stream() throws IOException {
        InputStream raw = new PacedInput(request.getInputStream());
        String encoding = request.getHeader("Content-Encoding");
        if (encoding == null || encoding.equalsIgnoreCase("identity")) {
            return raw;
        }
        if (!encoding.equalsIgnoreCase("gzip")) {
            throw Problem.Code.UNSUPPORTED_MEDIA_TYPE.because("Content-Encoding must be gzip, or left out");
        }
        return new GZIPInputStream(raw, 8 << 10);
    }

    /** The whole body, which is good until this is closed; {@code heap} says how much heap handling one of a given length takes. */
    @SuppressWarnings("MustBeClosedChecker") // close() closes the arena.
    ByteBuffer read(int limit, LongUnaryOperator heap) {
        long stated = request.getHeader("Content-Encoding") == null ? request.getContentLengthLong() : -1;
        if (stated > limit) {
            throw tooLarge(limit);
        }
        try {
            if (stated >= 0 && stated <= PIECE) {
                InputStream in = stream();
                byte[] body = in.available() >= stated
                        ? in.readNBytes((int) stated)
                        : receive(() -> in.readNBytes((int) stated));
                ticket.reserve(heap.applyAsLong(body.length));
                return ByteBuffer.wrap(body);
            }
            try (FileChannel spool = ScratchFile.open()) {
                int length = receive(() -> copyTo(spool, limit));
                ticket.reserve(heap.applyAsLong(length));
                mapping = Arena.ofConfined();
                return spool.map(FileChannel.MapMode.READ_ONLY, 0, length, mapping)
                        .asByteBuffer();
            }
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private int copyTo(FileChannel spool, int limit) throws IOException {
        byte[] piece = new byte[PIECE];
        int length = 0;
        try (InputStream in = stream()) {
            for (int count; (count = in.readNBytes(piece, 0, PIECE)) > 0; ) {
                length += count;
                if (length > limit) {
                    throw tooLarge(limit);
                }
                ticket.spool(count);
                Channels.newOutputStream(spool).write(piece, 0, count);
            }
        }
        return length;
    }

    private interface Read<T> {
        T run() throws IOException;
    }

    private <T> T receive(Read<T> read) {
        return ticket.whileReceiving(() -> {
            try {
                return read.run();
            } catch (IOException e) {
                throw unreadable(e);
            }
        });
    }

    static Problem unreadable(IOException cause) {
        if (cause instanceof SocketTimeoutException || cause.getCause() instanceof SocketTimeoutException) {
            return Problem.Code.UNAVAILABLE.because("The body arrived too slowly; nothing was applied", cause);
        }
        return Problem.Code.INVALID_REQUEST.because(
                cause instanceof ZipException
                        ? "The body is not the gzip data that Content-Encoding says it is"
                        : "The body was cut off before its end; nothing was applied",
                cause);
    }

    private static Problem tooLarge(int limit) {
        return Problem.Code.TOO_LARGE.because("The body is past this call's limit of " + (limit >> 20) + " MiB");
    }

    @Override
    public void close() {
        if (mapping != null) {
            mapping.close();
        }
    }
}
