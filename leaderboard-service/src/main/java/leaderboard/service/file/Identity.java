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
import java.util.Objects;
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
    private static final String NOTHING_STATED = "{}\nnull\nnull\nnull\n";

    private final ImportOptions options;
    private final List<MessageDigest> digests = new ArrayList<>();

    /** Format 1 digested the parameters just as they were sent. Null when that comes to the same as the first layer. */
    private final @Nullable MessageDigest asSent;

    /**
     * What a run is remembered under, and what must match for a file to belong to that run.
     *
     * @param exclusive a run under this id that does not match is this file read in another way, and not another import
     */
    record Name(String id, String fingerprint, boolean exclusive) {}

    Identity(Board board, ImportOptions options) {
        this.options = options;
        start(options.cadences());
        Set<Cadence> all = EnumSet.copyOf(board.definition().cadences().keySet());
        if (options.cadences() == null) {
            start(all);
        } else if (all.equals(options.cadences())) {
            start(null);
        }
        Dialect dialect = options.dialect();
        String stated = new TreeMap<>(options.renamed()) + "\n" + dialect.decimal() + "\n" + dialect.dates() + "\n"
                + dialect.escaped() + "\n";
        asSent = stated.equals(NOTHING_STATED) || options.period() != null || options.format() == Format.XLSX
                ? null
                : digest(options.cadences(), stated);
    }

    private void start(@Nullable Set<Cadence> cadences) {
        digests.add(digest(cadences, NOTHING_STATED));
    }

    private MessageDigest digest(@Nullable Set<Cadence> cadences, String stated) {
        MessageDigest digest = Bytes.sha256();
        digest.update((options.operator() + "\n" + cadences + "\n" + stated).getBytes(UTF_8));
        return digest;
    }

    /** The file must be read to its end through the stream that this returns. */
    InputStream digesting(InputStream file) {
        InputStream stream = asSent == null ? file : new DigestInputStream(file, asSent);
        for (MessageDigest digest : digests) {
            stream = new DigestInputStream(stream, digest);
        }
        return stream;
    }

    /**
     * The name for a new run, and then those that it would have had with the same parameters spelt in another way. To
     * be called once.
     *
     * @param selection see {@link RowReader#selection}
     */
    List<Name> names(Map<String, ?> selection, @Nullable String key) {
        Period period = options.period();
        String periodName = period != null && period.cadence() != Cadence.ALLTIME ? period.name() : null;
        boolean increments = options.operator() == Operator.INCREMENT;
        List<Name> names = new ArrayList<>();
        for (MessageDigest digest : digests) {
            String bytes = hex(digest.digest());
            String rows = layer(bytes, periodName == null ? selection : with(selection, periodName));
            String fingerprint = layer(rows, options.dialect().choices());
            // Increments keep one id in every dialect, so that a second reading meets the first and is refused.
            names.add(new Name(Objects.requireNonNullElse(key, increments ? rows : fingerprint), fingerprint, true));
            if (periodName != null && increments && key == null) {
                // They also keep one id for 'daily' on any day, so that a repeat after midnight meets the first too.
                boolean relative = options.periodIsRelative();
                names.add(
                        relative ? 0 : names.size(),
                        new Name(layer(bytes, with(selection, "relative")), fingerprint, relative));
            }
        }
        if (asSent != null) {
            String fingerprint = hex(asSent.digest());
            names.add(new Name(key == null ? fingerprint : key, fingerprint, true));
        }
        return names;
    }

    private static Map<String, ?> with(Map<String, ?> selection, String period) {
        Map<String, Object> meaning = new TreeMap<>(selection);
        meaning.put("period", period);
        return meaning;
    }

    private static String layer(String below, Map<String, ?> sorted) {
        return sorted.isEmpty() ? below : hex(Bytes.sha256().digest((below + sorted).getBytes(UTF_8)));
    }

    private static String hex(byte[] digest) {
        return HexFormat.of().formatHex(digest, 0, DIGEST_BYTES);
    }
}
