package leaderboard.core.value;

import java.util.zip.CRC32;

/**
 * A player's id. Callers' text goes through {@link #parse}; the constructor is for ids read back from a store.
 *
 * @param bytes the id's UTF-8, as a byte string
 */
public record PlayerId(String bytes) {
    public static final int MAX_BYTES = 128;

    /** An id that was checked before it was stored. */
    public static PlayerId ofStored(String text) {
        return new PlayerId(Bytes.ofText(text));
    }

    public static PlayerId parse(String text) {
        return parse("player", text);
    }

    public static PlayerId parse(String field, String text) {
        String bytes = Texts.printable(field, text, MAX_BYTES);
        if (isSpace(text.charAt(0)) || isSpace(text.charAt(text.length() - 1))) {
            throw Problem.invalid(field + " must not start or end with white space: " + Problem.quote(text));
        }
        if (text.equals(".") || text.equals("..")) {
            throw Problem.invalid(field + " must not be '.' or '..', which cannot stand in a path");
        }
        return new PlayerId(bytes);
    }

    /** Decides the player's shard, and is part of the stored format: CRC-32 of the UTF-8, times 0x9E3779B1 modulo 2^32. */
    public long routingHash() {
        CRC32 crc = new CRC32();
        crc.update(Bytes.toArray(bytes));
        return (crc.getValue() * 0x9E3779B1L) & 0xFFFFFFFFL;
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    @Override
    public String toString() {
        return Bytes.toText(bytes);
    }
}
