package leaderboard.core.value;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/**
 * Byte strings: Java strings with one character, 0 to 255, per byte. The JVM stores them as plain byte arrays, and
 * their {@code compareTo} is Redis's order, which that of text is not. Everything sent to or read from Redis is one.
 */
public final class Bytes {
    private Bytes() {}

    public static String of(byte[] bytes) {
        return new String(bytes, ISO_8859_1);
    }

    public static String ofText(String text) {
        return of(text.getBytes(UTF_8));
    }

    public static String ofLong(long value) {
        return of(ByteBuffer.allocate(Long.BYTES).putLong(value).array());
    }

    /** The lowest {@code width} bytes of a number, big-endian. */
    public static String ofNumber(long value, int width) {
        return ofLong(value).substring(Long.BYTES - width);
    }

    /** The bytes after their length, which takes {@code width} bytes. */
    public static String sized(String bytes, int width) {
        return ofNumber(bytes.length(), width) + bytes;
    }

    public static byte[] toArray(String bytes) {
        return bytes.getBytes(ISO_8859_1);
    }

    public static String toText(String bytes) {
        return new String(toArray(bytes), UTF_8);
    }

    /** The big-endian number of {@code width} bytes at {@code offset}; unsigned below eight bytes. */
    public static long toLong(String bytes, int offset, int width) {
        long value = 0;
        for (int i = offset; i < offset + width; i++) {
            value = value << 8 | bytes.charAt(i);
        }
        return value;
    }

    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The first {@code length} bytes of the SHA-256. */
    public static String digest(String bytes, int length) {
        return new String(sha256().digest(toArray(bytes)), 0, length, ISO_8859_1);
    }
}
