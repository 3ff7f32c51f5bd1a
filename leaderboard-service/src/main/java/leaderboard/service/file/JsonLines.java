package leaderboard.service.file;

import java.io.IOException;
import java.io.Reader;
import leaderboard.core.value.Problem;
import org.jspecify.annotations.Nullable;

/** Splits NDJSON into lines. Unlike a BufferedReader, it stops in a line that is past the limit. */
final class JsonLines {
    private final Reader text;
    private final char[] buffer = new char[Upload.MAX_ROW_CHARS + 1];
    private int start;
    private int end;
    private boolean afterReturn;

    JsonLines(Reader text) {
        this.text = text;
    }

    /** Null at the end. */
    @Nullable
    String next() throws IOException {
        for (int at = start; ; at++) {
            if (at == end) {
                at -= start;
                if (!refill()) {
                    start = end;
                    return at == 0 ? null : new String(buffer, 0, at);
                }
            }
            char c = buffer[at];
            if (c == '\n' && afterReturn && at == start) {
                afterReturn = false;
                start++;
            } else if (c == '\n' || c == '\r') {
                afterReturn = c == '\r';
                String found = new String(buffer, start, at - start);
                start = at + 1;
                return found;
            }
        }
    }

    private boolean refill() throws IOException {
        System.arraycopy(buffer, start, buffer, 0, end - start);
        end -= start;
        start = 0;
        if (end == buffer.length) {
            throw Problem.Code.TOO_LARGE.because(
                    "a line may have " + Upload.MAX_ROW_CHARS + " characters; put each row on a line of its own");
        }
        int count = text.read(buffer, end, buffer.length - end);
        end += Math.max(count, 0);
        return count > 0;
    }
}
