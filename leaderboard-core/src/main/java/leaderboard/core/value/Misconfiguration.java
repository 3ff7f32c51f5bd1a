package leaderboard.core.value;

/** A reason not to start, as one line that names the setting to change. */
public final class Misconfiguration extends RuntimeException {

    public Misconfiguration(String line) {
        super(line);
    }

    public Misconfiguration(String line, Throwable cause) {
        super(line + ": " + rootCause(cause), cause);
    }

    /** The first line of what went wrong at the bottom of a chain of causes. */
    public static String rootCause(Throwable failure) {
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        // Redisson appends the failed command, which may be AUTH and its password.
        return String.valueOf(root.getMessage()).split("\\R|\\. channel: ", 2)[0];
    }
}
