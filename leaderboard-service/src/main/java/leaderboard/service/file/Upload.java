package leaderboard.service.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import leaderboard.core.value.Problem;

/** An import's body, unzipped, and held to the limits as it is read. */
final class Upload extends FilterInputStream {
    static final long MAX_BYTES = 8L << 30;
    static final long MAX_LINES = 50_000_000;
    static final int MAX_ROW_CHARS = 64 << 10;

    /** Stands for bytes that the charset lacks, so that the row which holds them is the one refused. */
    private static final String UNDECODABLE = "\0";

    private static final byte[] UTF_8_MARK = "\uFEFF".getBytes(UTF_8);

    private final Charset charset;
    private long bytes;

    Upload(InputStream body, Charset charset) {
        super(body);
        this.charset = charset;
    }

    static void checkSize(long bytes) {
        if (bytes > MAX_BYTES) {
            throw tooLarge((MAX_BYTES >> 30) + " GiB, unzipped");
        }
    }

    static void checkLine(long line) {
        if (line > MAX_LINES) {
            throw tooLarge(MAX_LINES + " lines");
        }
    }

    private static Problem tooLarge(String limit) {
        return Problem.Code.TOO_LARGE.because("An import may hold " + limit + "; split the file");
    }

    /** Refuses a piece of {@link #text} whose bytes were not in the charset. */
    void checkEncoding(String text) {
        if (text.indexOf(UNDECODABLE.charAt(0)) >= 0) {
            throw Problem.invalid("the file is not " + charset + " text. State its encoding in Content-Type, such as"
                    + " charset=windows-1252, charset=GBK or charset=UTF-16. A workbook needs the .xlsx media type, and"
                    + " gzip needs Content-Encoding: gzip");
        }
    }

    /** Without its byte-order mark. */
    BufferedReader text() throws IOException {
        PushbackInputStream in = new PushbackInputStream(this, UTF_8_MARK.length);
        byte[] start = in.readNBytes(UTF_8_MARK.length);
        if (Arrays.equals(start, UTF_8_MARK) && !charset.equals(UTF_8)) {
            throw Problem.invalid("the file starts with the byte-order mark of UTF-8, but Content-Type states "
                    + charset + "; leave charset out");
        }
        in.unread(start);
        BufferedReader text = new BufferedReader(new InputStreamReader(
                in,
                charset.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(UNDECODABLE)));
        text.mark(1);
        if (text.read() != '\uFEFF') {
            text.reset();
        }
        return text;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = super.read(buffer, offset, length);
        bytes += Math.max(count, 0);
        checkSize(bytes);
        return count;
    }
}
