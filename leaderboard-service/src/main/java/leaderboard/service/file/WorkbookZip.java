package leaderboard.service.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import leaderboard.core.value.Problem;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.channels.FilterSeekableByteChannel;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.poi.openxml4j.util.ZipFileZipEntrySource;

/**
 * The zip archive that a workbook is, read within limits.
 *
 * <p>The libraries keep whatever they parse of a small part, and an XML parser buffers a whole attribute or comment. So
 * every byte that is read counts against an allowance, which a streaming reader renews each time that it has let go of
 * what it read. That bounds the heap, whatever the archive says about its own sizes.
 */
final class WorkbookZip extends ZipFileZipEntrySource {
    /** Enough for the list of some 5,000 parts, or for the longest cell that a spreadsheet holds. */
    private static final int STEP = 512 << 10;

    /** For the parts that say what the others are, which are parsed into trees. */
    private static final int OVERVIEW = 1 << 20;

    private long allowance = OVERVIEW;
    private long unzipped;

    WorkbookZip(FileChannel file) throws IOException {
        Directory directory = new Directory(file);
        super(ZipFile.builder()
                .setSeekableByteChannel(directory)
                .setIgnoreLocalFileHeader(true)
                .get());
        directory.allowance = Long.MAX_VALUE;
    }

    void renewAllowance() {
        allowance = STEP;
    }

    @Override
    public InputStream getInputStream(ZipArchiveEntry part) throws IOException {
        // The zip library does not compare checksums, and damage can turn one digit into another.
        CheckedInputStream checked = new CheckedInputStream(super.getInputStream(part), new CRC32());
        return new ProxyInputStream(checked) {
            @Override
            protected void afterRead(int count) throws IOException {
                if (count >= 0) {
                    spend(count);
                } else if (checked.getChecksum().getValue() != part.getCrc()) {
                    throw new ZipException("The checksum of " + part.getName() + " is wrong");
                }
            }
        };
    }

    @SuppressWarnings("ThreadPriorityCheck") // Reading a file never blocks, and live requests need their turn.
    private void spend(int bytes) {
        unzipped += bytes;
        allowance -= bytes;
        Upload.checkSize(unzipped);
        if (allowance < 0) {
            throw tooLarge();
        }
        Thread.yield();
    }

    static Problem tooLarge() {
        return Problem.Code.TOO_LARGE.because("one cell, or the workbook's list of parts or formats, is too large to"
                + " hold in memory; paste the values into a new workbook, or save the sheet as CSV");
    }

    /** Limits what is read while the archive is opened, which is its list of parts. */
    private static final class Directory extends FilterSeekableByteChannel<FileChannel> {
        long allowance = STEP;

        Directory(FileChannel file) {
            super(file);
        }

        @Override
        public int read(ByteBuffer buffer) throws IOException {
            allowance -= buffer.remaining();
            if (allowance < 0) {
                throw tooLarge();
            }
            return super.read(buffer);
        }
    }
}
