package leaderboard.core.value;

import java.util.Base64;
import java.util.List;

/** Opaque cursors: a list's name, some byte strings, and a checksum that catches a cursor that was cut or misplaced. */
public final class Cursors {
    private static final int CHECK_BYTES = 4;

    private Cursors() {}

    /** Only the last field may hold a line feed. */
    public static String encode(String list, String... fields) {
        String payload = String.join("\n", fields);
        return Base64.getUrlEncoder().withoutPadding().encodeToString(Bytes.toArray(check(list, payload) + payload));
    }

    public static List<String> decode(String list, String cursor, int fields) {
        String bytes;
        try {
            bytes = Bytes.of(Base64.getUrlDecoder().decode(cursor));
        } catch (IllegalArgumentException e) {
            throw foreign();
        }
        String payload = bytes.substring(Math.min(CHECK_BYTES, bytes.length()));
        List<String> values = List.of(payload.split("\n", fields));
        if (!bytes.startsWith(check(list, payload)) || values.size() != fields) {
            throw foreign();
        }
        return values;
    }

    public static Problem foreign() {
        return Problem.invalid("cursor is not one that this list gave out; send a reply's next or previous unchanged");
    }

    public static long number(String field) {
        try {
            return Long.parseLong(field);
        } catch (NumberFormatException e) {
            throw foreign();
        }
    }

    private static String check(String list, String payload) {
        return Bytes.digest(list + '\n' + payload, CHECK_BYTES);
    }
}
