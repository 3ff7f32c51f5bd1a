package leaderboard.shard.redis;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import leaderboard.core.value.Bytes;

/**
 * A Lua script from the {@code lua} resource folder. A line {@code --include NAME} stands for
 * {@code lua/lib/NAME.lua} the first time it occurs. A script answers with a list, or else refuses the whole call with a
 * word that {@link Failures} interprets. Each script has one class that wraps it.
 *
 * @param writes false when the shebang says {@code no-writes}
 * @param joins one run can serve several calls; see {@link JoinedCalls}
 */
public record Script(String name, String source, String sha, boolean writes, boolean joins) {
    private static final Pattern INCLUDE = Pattern.compile("^--include (\\w+)$", Pattern.MULTILINE);

    public static Script load(String name) {
        Set<String> included = new HashSet<>();
        String source = expand(name, included);
        boolean reads = source.substring(0, source.indexOf('\n')).contains("no-writes");
        return new Script(name, source, sha(source), !reads, included.contains("joined"));
    }

    /** A form whose arguments start with the number of its keys and their names. */
    Script withKeysAsArguments() {
        String changed = source.replaceFirst(
                "\n", "\nlocal KEYS, ARGV = {unpack(ARGV, 2, ARGV[1] + 1)}, {unpack(ARGV, ARGV[1] + 2)}\n");
        return new Script(name, changed, sha(changed), writes, joins);
    }

    private static String sha(String source) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-1").digest(Bytes.toArray(source)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String expand(String name, Set<String> included) {
        return INCLUDE.matcher(read(name))
                .replaceAll(line -> included.add(line.group(1))
                        ? Matcher.quoteReplacement(expand("lib/" + line.group(1), included))
                        : "");
    }

    private static String read(String name) {
        try (InputStream in = Script.class.getResourceAsStream("/lua/" + name + ".lua")) {
            return Bytes.of(Objects.requireNonNull(in, name).readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Starts a call. Keys must share a hash tag; keys and arguments are byte strings, numbers or booleans. */
    public Call call(List<String> keys, Object... arguments) {
        return Call.of(this, keys).with(arguments);
    }
}
