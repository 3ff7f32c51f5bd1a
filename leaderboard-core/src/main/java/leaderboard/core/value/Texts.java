package leaderboard.core.value;

/** Checks on the names and ids that callers choose. */
public final class Texts {
    private Texts() {}

    /** Returns the UTF-8 byte string of a text of 1 to {@code maxBytes} bytes with no control characters. */
    public static String printable(String field, String text, int maxBytes) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isISOControl(text.charAt(i))) {
                throw Problem.invalid(field + " must not contain control characters");
            }
        }
        String bytes = wellFormed(field, text);
        if (bytes.isEmpty() || bytes.length() > maxBytes) {
            throw Problem.invalid(field + " must be 1 to " + maxBytes + " bytes of UTF-8, not " + bytes.length());
        }
        return bytes;
    }

    /** Returns the UTF-8 byte string; refuses a lone surrogate, which UTF-8 would silently turn into '?'. */
    public static String wellFormed(String field, String text) {
        for (int i = 0; i < text.length(); ) {
            int point = text.codePointAt(i);
            if (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE) {
                throw Problem.invalid(field + " contains half of a surrogate pair; send whole characters");
            }
            i += Character.charCount(point);
        }
        return Bytes.ofText(text);
    }
}
