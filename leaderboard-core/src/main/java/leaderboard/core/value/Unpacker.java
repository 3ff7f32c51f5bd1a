package leaderboard.core.value;

/** Reads in turn the fields that a script packed into one byte string, which costs less than a list of them. */
public final class Unpacker {
    private final String bytes;
    private int offset;

    public Unpacker(String bytes) {
        this.bytes = bytes;
    }

    public boolean hasMore() {
        return offset < bytes.length();
    }

    public char letter() {
        return bytes.charAt(offset++);
    }

    /** An unsigned big-endian number. */
    public long number(int width) {
        offset += width;
        return Bytes.toLong(bytes, offset - width, width);
    }

    public String take(int length) {
        offset += length;
        return bytes.substring(offset - length, offset);
    }

    /** A byte string that follows its length, which takes {@code width} bytes. */
    public String sized(int width) {
        return take((int) number(width));
    }

    public String rest() {
        return take(bytes.length() - offset);
    }
}
