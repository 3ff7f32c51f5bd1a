package leaderboard.service.file;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import leaderboard.core.group.Memberships;
import leaderboard.core.order.Layout;
import leaderboard.core.ranking.EntryStream;
import leaderboard.core.ranking.Ranked;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import org.apache.commons.compress.archivers.zip.Zip64Mode;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.streaming.DeferredSXSSFWorkbook;
import org.apache.poi.xssf.streaming.SXSSFCell;
import org.apache.poi.xssf.streaming.SXSSFRow;
import org.apache.poi.xssf.streaming.SXSSFSheet;
import org.jspecify.annotations.Nullable;

/** One sheet with a row for each entry. Its cells have types, so ids need no escapes and keep their leading zeros. */
final class WorkbookExport implements Export {
    /** One row holds the headings. */
    private static final int MAX_ENTRIES = SpreadsheetVersion.EXCEL2007.getMaxRows() - 1;

    /** The characters that XML lacks, and an underscore that would be read as the start of such a character's code. */
    private static final Pattern NEEDS_CODE = Pattern.compile("[\\uFFFE\\uFFFF]|_(?=x\\p{XDigit}{4})");

    private final Layout layout;
    private final List<String> groups;
    private final int entries;
    private @Nullable RuntimeException failure;

    /** Refuses more entries than a sheet holds. */
    WorkbookExport(Layout layout, List<String> groups, long entries) {
        checkFits(entries);
        this.entries = (int) entries;
        this.layout = layout;
        this.groups = groups;
    }

    static void checkFits(long entries) {
        if (entries > MAX_ENTRIES) {
            throw Problem.invalid("A sheet holds " + MAX_ENTRIES + " entries, and this period has " + entries
                    + "; send Accept: text/csv");
        }
    }

    @Override
    public void write(Iterator<EntryStream.Chunk> chunks, OutputStream out) throws IOException {
        try (DeferredSXSSFWorkbook workbook = new DeferredSXSSFWorkbook()) {
            // A full sheet is far below the size that needs Zip64, which some spreadsheets cannot open.
            workbook.setZip64Mode(Zip64Mode.AsNeeded);
            workbook.createSheet("Ranking").setRowGenerator(sheet -> fill(sheet, chunks));
            // A sheet states its size before its rows, and some readers stop there.
            int lastColumn = ExportColumns.headings(layout, groups).size() - 1;
            workbook.getXSSFSheet("Ranking").setDimensionOverride(new CellRangeAddress(0, entries, 0, lastColumn));
            workbook.writeAvoidingTempFiles(CloseShieldOutputStream.wrap(out));
        } catch (IOException e) {
            // POI reports any failure to make a row as one of the stream, which would pass for the client's leaving.
            if (failure == null) {
                throw e;
            }
            throw failure;
        }
    }

    private void fill(SXSSFSheet sheet, Iterator<EntryStream.Chunk> chunks) throws IOException {
        // Rows reach the stream only at the flush below, so that a failure of the stream is told from any other.
        sheet.setRandomAccessWindowSize(-1);
        SXSSFRow headings = sheet.createRow(0);
        ExportColumns.headings(layout, groups).forEach(heading -> next(headings).setCellValue(heading));
        int count = 0;
        try {
            while (chunks.hasNext()) {
                EntryStream.Chunk chunk = chunks.next();
                for (Ranked ranked : chunk.entries()) {
                    write(ranked, chunk.groupsOf(ranked.entry()), sheet.createRow(++count));
                    sheet.flushRows();
                }
            }
        } catch (RuntimeException e) {
            failure = e;
            throw e;
        }
    }

    private void write(Ranked ranked, Memberships memberships, SXSSFRow row) {
        SXSSFCell rank = next(row);
        if (ranked.hasRank()) {
            rank.setCellValue((double) ranked.rank());
        }
        next(row).setCellValue(encode(ranked.entry().player().toString()));
        for (String text : ExportColumns.numbers(ranked.entry())) {
            BigDecimal number = new BigDecimal(text);
            if (number.precision() <= CellFormat.PRECISION.getPrecision()) {
                next(row).setCellValue(number.doubleValue());
            } else {
                next(row).setCellValue(text);
            }
        }
        groups.forEach(name -> next(row).setCellValue(encode(memberships.valueOf(name))));
        // A date cell has no offset and no microseconds, and both decide ties.
        next(row).setCellValue(Times.format(ranked.entry().tieTime()));
        if (ranked.reward() != null) {
            next(row).setCellValue(encode(ranked.reward()));
        }
    }

    /** POI's streaming writer leaves these as they are or turns them into '?', and either would change an id. */
    private static String encode(String text) {
        return NEEDS_CODE
                .matcher(text)
                .replaceAll(found -> "_x"
                        + HexFormat.of()
                                .withUpperCase()
                                .toHexDigits(found.group().charAt(0)) + "_");
    }

    private static SXSSFCell next(SXSSFRow row) {
        return row.createCell(row.getPhysicalNumberOfCells());
    }
}
