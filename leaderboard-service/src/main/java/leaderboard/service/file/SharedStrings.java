package leaderboard.service.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Objects;
import org.xml.sax.Attributes;

/** The texts that a workbook's cells refer to by number. They are kept on disk, as there may be one for every cell. */
final class SharedStrings extends WorkbookPart {
    private static final int BUFFER_BYTES = 32 << 10;

    private final Scratch texts;

    /** Where each text starts, and at last where they end. */
    private final Scratch offsets;

    private final ByteBuffer newTexts = ByteBuffer.allocate(BUFFER_BYTES);
    private final ByteBuffer newOffsets = ByteBuffer.allocate(BUFFER_BYTES).putLong(0);
    private long count;
    private long size;

    SharedStrings(WorkbookZip zip, Scratch texts, Scratch offsets) {
        super(zip);
        this.texts = texts;
        this.offsets = offsets;
    }

    @Override
    void start(String element, Attributes attributes) {}

    @Override
    void end(String element) {
        if (!element.equals("si")) {
            return;
        }
        byte[] text = text().getBytes(UTF_8);
        if (text.length > newTexts.remaining() || !newOffsets.hasRemaining()) {
            endDocument();
        }
        if (text.length > BUFFER_BYTES) {
            texts.append(ByteBuffer.wrap(text).position(text.length));
        } else {
            newTexts.put(text);
        }
        size += text.length;
        newOffsets.putLong(size);
        count++;
    }

    @Override
    public void endDocument() {
        texts.append(newTexts);
        offsets.append(newOffsets);
    }

    String get(long index) {
        ByteBuffer bounds = ByteBuffer.allocate(2 * Long.BYTES);
        offsets.read(bounds, Objects.checkIndex(index, count) * Long.BYTES);
        long start = bounds.getLong();
        ByteBuffer text = ByteBuffer.allocate((int) (bounds.getLong() - start));
        texts.read(text, start);
        return new String(text.array(), UTF_8);
    }
}
