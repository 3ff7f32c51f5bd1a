package leaderboard.shard.redis;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import leaderboard.shard.value.Bytes;

/**
 * A Lua script from the {@code lua} resource folder. A line {@code --include NAME} stands for {@code lua/lib/NAME.lua}.
 * A script answers with a list, or with one word that refuses the whole call and that {@link Failures} interprets.
 *
 * @param writes false when the shebang says {@code no-writes}
 * @param joinable it includes {@code sections}, so several calls can be sent as one
 */
public record Script(String name, String source, String sha, boolean writes, boolean joinable) {
    private static final Pattern INCLUDE = Pattern.compile("^--include (\\w+)$", Pattern.MULTILINE);

    public static Script load(String name) {
        String text = read(name);
        String source =
                INCLUDE.matcher(text).replaceAll(line -> Matcher.quoteReplacement(read("lib/" + line.group(1))));
        try {
            byte[] sha = MessageDigest.getInstance("SHA-1").digest(Bytes.toArray(source));
            boolean reads = source.substring(0, source.indexOf('\n')).contains("no-writes");
            return new Script(name, source, HexFormat.of().formatHex(sha), !reads, text.contains("--include sections"));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String read(String name) {
        try (InputStream in = Script.class.getResourceAsStream("/lua/" + name + ".lua")) {
            return Bytes.of(Objects.requireNonNull(in, name).readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Starts a call. Keys must share a hash tag; keys and arguments are byte strings or numbers. */
    public Call call(List<String> keys, Object... arguments) {
        return new Call(this, keys).with(arguments);
    }
}
