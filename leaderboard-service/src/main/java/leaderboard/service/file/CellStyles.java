package leaderboard.service.file;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.xml.sax.Attributes;

/** The number format of each of a workbook's cell styles. POI's own table would also hold every font and border. */
final class CellStyles extends WorkbookPart {
    /** Spreadsheets allow about 65,000 styles and a few hundred formats. */
    private static final int MAX_STYLES = 100_000;

    private static final int MAX_FORMATS = 10_000;

    private final Map<Integer, CellFormat> formats = new HashMap<>();
    private final List<CellFormat> styles = new ArrayList<>();

    /** The same elements also occur in other lists, where they mean something else. */
    private String list = "";

    CellStyles(WorkbookZip zip) {
        super(zip);
    }

    @Override
    void start(String element, Attributes attributes) {
        if (element.equals("numFmts") || element.equals("cellXfs")) {
            list = element;
        } else if (element.equals("numFmt") && list.equals("numFmts")) {
            formats.put(formatId(attributes), CellFormat.of(attributes.getValue("formatCode")));
        } else if (element.equals("xf") && list.equals("cellXfs")) {
            styles.add(formats.computeIfAbsent(formatId(attributes), CellFormat::builtIn));
        }
        if (styles.size() > MAX_STYLES || formats.size() > MAX_FORMATS) {
            throw WorkbookZip.tooLarge();
        }
    }

    private static int formatId(Attributes attributes) {
        return Integer.parseInt(Objects.requireNonNullElse(attributes.getValue("numFmtId"), "0"));
    }

    @Override
    void end(String element) {
        if (element.equals(list)) {
            list = "";
        }
    }

    CellFormat format(int style) {
        return style < styles.size() ? styles.get(style) : CellFormat.GENERAL;
    }
}
