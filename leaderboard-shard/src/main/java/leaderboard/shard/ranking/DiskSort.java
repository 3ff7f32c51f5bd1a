package leaderboard.shard.ranking;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import leaderboard.shard.value.Bytes;
import leaderboard.shard.value.ScratchFile;
import org.jspecify.annotations.Nullable;

/** Sorts any number of byte strings in bounded memory, and drops repeats: sorted runs on disk, then one merge. */
final class DiskSort implements AutoCloseable {
    private static final int RUN_BYTES = 16 << 20;
    private static final int BYTES_PER_STRING = 48;

    private final List<FileChannel> files = new ArrayList<>();
    private final List<Iterator<String>> runs = new ArrayList<>();
    private List<String> buffer = new ArrayList<>();
    private int buffered;
    private @Nullable Iterator<String> merged;
    private String previous = "";

    void add(String value) {
        buffer.add(value);
        buffered += value.length() + BYTES_PER_STRING;
        if (buffered >= RUN_BYTES) {
            spill();
        }
    }

    /** The next values in order; none at the end. Nothing may be added after the first call. */
    List<String> take(int limit) {
        if (merged == null) {
            Collections.sort(buffer);
            runs.add(buffer.iterator());
            merged = new Merge<>(runs, Comparator.<String>naturalOrder());
        }
        List<String> values = new ArrayList<>();
        while (values.size() < limit && merged.hasNext()) {
            String value = merged.next();
            if (!value.equals(previous)) {
                values.add(value);
            }
            previous = value;
        }
        return values;
    }

    private void spill() {
        Collections.sort(buffer);
        try {
            FileChannel file = ScratchFile.open();
            files.add(file);
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(file), 1 << 16);
            for (String value : buffer) {
                // The longest member has 210 bytes.
                out.write(value.length());
                out.write(Bytes.toArray(value));
            }
            out.flush();
            InputStream in = new BufferedInputStream(Channels.newInputStream(file.position(0)), 1 << 15);
            runs.add(Stream.generate(() -> read(in)).limit(buffer.size()).iterator());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        buffer = new ArrayList<>();
        buffered = 0;
    }

    private static String read(InputStream in) {
        try {
            return Bytes.of(in.readNBytes(in.read()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try {
            for (FileChannel file : files) {
                file.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
