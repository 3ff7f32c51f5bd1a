package leaderboard.service.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import leaderboard.core.board.Board;
import leaderboard.core.board.Operator;
import leaderboard.core.period.Cadence;
import leaderboard.core.period.Period;
import leaderboard.core.value.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Recognises a file that is sent again, by digests in three layers: the bytes with the operator and cadences; then
 * which cells are read and which period they go to; then the {@link Dialect}. A layer with nothing to say leaves the
 * digest as it is. Remembered imports outlive an upgrade, so the digested texts must not change.
 */
final class Identity {
    private static final int DIGEST_BYTES = 16;

    private final ImportOptions options;
    private final List<MessageDigest> digests = new ArrayList<>();

    /** What a run is remembered under, and what must match for a file to belong to that run. */
    record Name(String id, String fingerprint) {}

    Identity(Board board, ImportOptions options) {
        this.options = options;
        start(options.cadences());
        Set<Cadence> all = EnumSet.copyOf(board.definition().cadences().keySet());
        if (options.cadences() == null) {
            start(all);
        } else if (all.equals(options.cadences())) {
            start(null);
        }
    }

    private void start(@Nullable Set<Cadence> cadences) {
        MessageDigest digest = Bytes.sha256();
        digest.update((options.operator() + "\n" + cadences + "\n{}\nnull\nnull\nnull\n").getBytes(UTF_8));
        digests.add(digest);
    }

    /** The file must be read to its end through the stream that this returns. */
    InputStream digesting(InputStream file) {
        InputStream stream = file;
        for (MessageDigest digest : digests) {
            stream = new DigestInputStream(stream, digest);
        }
        return stream;
    }

    /**
     * The name for a new run, and then the one that it would have had with the board's cadences spelt the other way:
     * all listed, or left out. To be called once.
     *
     * @param selection see {@link RowReader#selection}
     */
    List<Name> names(Map<String, ?> selection, @Nullable String key) {
        Map<String, Object> meaning = new TreeMap<>(selection);
        Period period = options.period();
        if (period != null && period.hasBounds()) {
            meaning.put("period", period.name());
        }
        List<Name> names = new ArrayList<>();
        for (MessageDigest digest : digests) {
            String rows = layer(hex(digest.digest()), meaning);
            String fingerprint = layer(rows, options.dialect().choices());
            // Increments keep one id in every dialect, so that a second reading meets the first and is refused.
            String id = options.operator() == Operator.INCREMENT ? rows : fingerprint;
            names.add(new Name(key == null ? id : key, fingerprint));
        }
        return names;
    }

    private static String layer(String below, Map<String, ?> sorted) {
        return sorted.isEmpty() ? below : hex(Bytes.sha256().digest((below + sorted).getBytes(UTF_8)));
    }

    private static String hex(byte[] digest) {
        return HexFormat.of().formatHex(digest, 0, DIGEST_BYTES);
    }
}
