package leaderboard.api.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CodingErrorAction;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import leaderboard.shard.value.Bytes;
import leaderboard.shard.value.Problem;

/** An import's body, unzipped: within the limits, and digested as it is read. */
final class Upload extends DigestInputStream {
    static final long MAX_BYTES = 8L << 30;
    static final long MAX_LINES = 50_000_000;
    static final int MAX_ROW_CHARS = 64 << 10;

    /** Stands for bytes that are not UTF-8, so that the row which holds them is the one refused. UTF-16 is full of it. */
    private static final String UNDECODABLE = "\0";

    private static final int FINGERPRINT_BYTES = 16;

    private long bytes;

    /** @param meaning whatever besides the file decides what is applied */
    Upload(InputStream body, String meaning) {
        MessageDigest sha256 = Bytes.sha256();
        sha256.update(meaning.getBytes(UTF_8));
        super(body, sha256);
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

    /** Refuses a piece of {@link #text} whose bytes were not UTF-8. */
    static void checkEncoding(String text) {
        if (text.indexOf(UNDECODABLE.charAt(0)) >= 0) {
            throw Problem.invalid(
                    "the file is not UTF-8 text; it may be Windows-1252, Latin-1, UTF-16, a workbook or"
                            + " zipped. Save it as UTF-8 ('CSV UTF-8' in a spreadsheet); send gzip with Content-Encoding: gzip");
        }
    }

    /** Without its byte-order mark. */
    BufferedReader text() throws IOException {
        BufferedReader text = new BufferedReader(new InputStreamReader(
                this,
                UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE).replaceWith(UNDECODABLE)));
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

    /** To be called once, at the end of the file. */
    String fingerprint() {
        return HexFormat.of().formatHex(digest.digest(), 0, FINGERPRINT_BYTES);
    }
}
