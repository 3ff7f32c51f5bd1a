package leaderboard.service.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.apache.poi.xssf.usermodel.XSSFCellStyle;
import org.apache.poi.xssf.usermodel.XSSFRow;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** Makes workbooks for tests. A cell is given as a string, a number or a {@link Formatted} number. */
final class Workbooks {

    static final String SHEET = "xl/worksheets/sheet1.xml";

    record Formatted(double value, String format) {}

    private Workbooks() {}

    static byte[] of(List<?>... rows) {
        return build(workbook -> addSheet(workbook, "Scores", rows));
    }

    static byte[] build(Consumer<XSSFWorkbook> content) {
        try (XSSFWorkbook workbook = new XSSFWorkbook()) {
            content.accept(workbook);
            var out = new ByteArrayOutputStream();
            workbook.write(out);
            return out.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void addSheet(XSSFWorkbook workbook, String name, List<?>... rows) {
        XSSFSheet sheet = workbook.createSheet(name);
        for (List<?> values : rows) {
            XSSFRow row = sheet.createRow(sheet.getPhysicalNumberOfRows());
            for (Object value : values) {
                XSSFCell cell = row.createCell(row.getPhysicalNumberOfCells());
                switch (value) {
                    case Number number -> cell.setCellValue(number.doubleValue());
                    case Formatted formatted -> {
                        XSSFCellStyle style = workbook.createCellStyle();
                        style.setDataFormat(workbook.createDataFormat().getFormat(formatted.format()));
                        cell.setCellStyle(style);
                        cell.setCellValue(formatted.value());
                    }
                    default -> cell.setCellValue((String) value);
                }
            }
        }
    }

    /** The text of each part, by name. */
    static Map<String, String> unzip(byte[] workbook) {
        Map<String, String> parts = new LinkedHashMap<>();
        try (var zip = new ZipInputStream(new ByteArrayInputStream(workbook))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                parts.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return parts;
    }

    static byte[] zip(Map<String, String> parts, int level) {
        var out = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(out)) {
            zip.setLevel(level);
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    static byte[] edited(byte[] workbook, String part, UnaryOperator<String> edit) {
        Map<String, String> parts = unzip(workbook);
        parts.put(part, edit.apply(parts.get(part)));
        return zip(parts, 1);
    }
}
