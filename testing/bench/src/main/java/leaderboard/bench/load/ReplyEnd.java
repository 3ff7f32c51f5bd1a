package leaderboard.bench.load;

import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds where an HTTP reply with a JSON body ends, from the pieces in which it arrives. */
final class ReplyEnd {
    private static final Pattern LENGTH = Pattern.compile("\r\nContent-Length: (\\d+)", Pattern.CASE_INSENSITIVE);
    private static final String BLANK_LINE = "\r\n\r\n";

    private final StringBuilder text = new StringBuilder();
    private long received;
    private long length = -1;

    boolean isReachedWith(byte[] buffer, int from, int count) {
        received += count;
        if (length < 0) {
            text.append(new String(buffer, from, count, StandardCharsets.ISO_8859_1));
            int head = text.indexOf(BLANK_LINE);
            Matcher stated = LENGTH.matcher(text).region(0, Math.max(0, head));
            if (!stated.find()) {
                // Compact JSON has no line breaks, so this can only be the last chunk.
                return head >= 0 && text.indexOf("\r\n0" + BLANK_LINE, head) >= 0;
            }
            length = head + BLANK_LINE.length() + Long.parseLong(stated.group(1));
        }
        return received >= length;
    }

    boolean isSuccess() {
        return text.indexOf("HTTP/1.1 2") == 0;
    }
}
