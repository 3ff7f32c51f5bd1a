package leaderboard.service.file;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import leaderboard.core.group.Memberships;
import leaderboard.core.order.Layout;
import leaderboard.core.order.Subscore;
import leaderboard.core.score.Submission;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Scores;
import org.jspecify.annotations.Nullable;

/**
 * Checked rows on disk, until the whole file is known to be good. They are added, then taken back in order. A row is
 * its player, score and two times and, where the board has them, its subscores or components; then its metadata and groups.
 */
final class Spool implements AutoCloseable {
    /** More than the largest row that passes the checks. */
    private static final int ROW_BYTES = 4 << 10;

    private final int decimals;
    private final List<String> subscores;
    private final List<String> components;
    private final ByteBuffer buffer = ByteBuffer.allocate(128 << 10);
    private final Scratch file = new Scratch();
    private boolean adding = true;
    private long position;
    private long rows;
    private int widestRow;

    Spool(Layout layout) {
        decimals = layout.decimals();
        subscores = layout.subscores().stream().map(Subscore::name).toList();
        components = layout.components();
    }

    long rows() {
        return rows;
    }

    /** In bytes. */
    int widestRow() {
        return widestRow;
    }

    void add(Row row) {
        if (buffer.remaining() < ROW_BYTES) {
            file.append(buffer);
        }
        int start = buffer.position();
        Submission.Extras extras = row.extras();
        putBytes(Bytes.toArray(row.player().bytes()));
        buffer.putLong(Scores.toUnits("score", row.score(), decimals));
        putOptional(row.at());
        putOptional(extras.tieTime());
        putParts(subscores, extras.subscores(), 0);
        putParts(components, extras.components(), decimals);
        buffer.put((byte) (extras.component() == null ? -1 : components.indexOf(extras.component())));
        putBytes(extras.metadata() == null ? new byte[0] : extras.metadata().getBytes(StandardCharsets.UTF_8));
        putBytes(Bytes.toArray(extras.groups().pack()));
        widestRow = Math.max(widestRow, buffer.position() - start);
        rows++;
    }

    /** Ends the adding, and goes to the first row. */
    void rewind() {
        if (adding) {
            file.append(buffer);
        }
        adding = false;
        buffer.limit(0);
        position = 0;
    }

    /** May be called {@link #rows} times after each {@link #rewind}. */
    Row take() {
        if (buffer.remaining() < widestRow) {
            position = file.read(buffer.compact(), position);
        }
        PlayerId player = new PlayerId(Bytes.of(takeBytes()));
        BigDecimal score = BigDecimal.valueOf(buffer.getLong(), decimals);
        Long at = takeOptional();
        Long tieTime = takeOptional();
        Map<String, BigDecimal> subscoreValues = takeParts(subscores, 0);
        Map<String, BigDecimal> componentValues = takeParts(components, decimals);
        int component = buffer.get();
        byte[] metadata = takeBytes();
        return new Row(
                player,
                score,
                at,
                new Submission.Extras(
                        null,
                        subscoreValues,
                        component < 0 ? null : components.get(component),
                        componentValues,
                        tieTime,
                        metadata.length == 0 ? null : new String(metadata, StandardCharsets.UTF_8),
                        null,
                        Memberships.unpack(Bytes.of(takeBytes()))));
    }

    private void putBytes(byte[] bytes) {
        buffer.putShort((short) bytes.length).put(bytes);
    }

    private byte[] takeBytes() {
        byte[] bytes = new byte[buffer.getShort()];
        buffer.get(bytes);
        return bytes;
    }

    private void putOptional(@Nullable Long value) {
        buffer.put((byte) (value == null ? 0 : 1));
        if (value != null) {
            buffer.putLong(value);
        }
    }

    private @Nullable Long takeOptional() {
        return buffer.get() == 0 ? null : buffer.getLong();
    }

    private void putParts(List<String> names, Map<String, BigDecimal> values, int scale) {
        for (String name : names) {
            BigDecimal value = values.get(name);
            putOptional(value == null ? null : Scores.toUnits(name, value, scale));
        }
    }

    private Map<String, BigDecimal> takeParts(List<String> names, int scale) {
        if (names.isEmpty()) {
            return Map.of();
        }
        Map<String, BigDecimal> values = new HashMap<>();
        for (String name : names) {
            Long units = takeOptional();
            if (units != null) {
                values.put(name, BigDecimal.valueOf(units, scale));
            }
        }
        return values;
    }

    @Override
    public void close() {
        file.close();
    }
}
