package leaderboard.core.ranking;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.ScratchFile;

/** Sorts any number of byte strings in bounded memory: sorted runs on disk, then one merge. */
public final class DiskSort implements AutoCloseable {
    private static final int RUN_BYTES = 8 << 20;
    private static final int BYTES_PER_STRING = 48;

    private final List<FileChannel> files = new ArrayList<>();
    private final List<Iterator<String>> runs = new ArrayList<>();
    private List<String> buffer = new ArrayList<>();
    private int buffered;

    public void add(String value) {
        buffer.add(value);
        buffered += value.length() + BYTES_PER_STRING;
        if (buffered >= RUN_BYTES) {
            spill();
        }
    }

    /** All the values in order. Nothing may be added afterwards. */
    public Iterator<String> sorted() {
        Collections.sort(buffer);
        runs.add(buffer.iterator());
        return new Merge<>(runs, Comparator.<String>naturalOrder());
    }

    private void spill() {
        Collections.sort(buffer);
        try {
            FileChannel file = ScratchFile.open();
            files.add(file);
            DataOutputStream out =
                    new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file), 1 << 16));
            for (String value : buffer) {
                out.writeInt(value.length());
                out.write(Bytes.toArray(value));
            }
            out.flush();
            DataInputStream in =
                    new DataInputStream(new BufferedInputStream(Channels.newInputStream(file.position(0)), 1 << 14));
            runs.add(Stream.generate(() -> read(in)).limit(buffer.size()).iterator());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        buffer = new ArrayList<>();
        buffered = 0;
    }

    private static String read(DataInputStream in) {
        try {
            return Bytes.of(in.readNBytes(in.readInt()));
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
