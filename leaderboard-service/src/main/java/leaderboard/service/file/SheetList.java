package leaderboard.service.file;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import leaderboard.core.value.Problem;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;

/** A workbook's sheets, and the day from which its dates count. */
final class SheetList extends WorkbookPart {
    private static final int MAX_CHARS = 256 << 10;

    private final List<Sheet> sheets = new ArrayList<>();
    private long chars;
    private boolean from1904;

    /** @param id names the sheet's part */
    record Sheet(String name, String id, boolean hidden) {}

    SheetList(WorkbookZip zip) {
        super(zip);
    }

    @Override
    void start(String element, Attributes attributes) {
        if (element.equals("workbookPr") && attributes.getValue("date1904") != null) {
            from1904 = List.of("1", "true").contains(attributes.getValue("date1904"));
        } else if (element.equals("sheet")) {
            String state = Objects.requireNonNullElse(attributes.getValue("state"), "visible");
            Sheet sheet = new Sheet(attributes.getValue("name"), id(attributes), !state.equals("visible"));
            sheets.add(sheet);
            chars += sheet.toString().length();
            if (chars > MAX_CHARS) {
                throw WorkbookZip.tooLarge();
            }
        }
    }

    /** Its namespace depends on the edition of the standard. */
    private static String id(Attributes attributes) {
        for (int i = 0; i < attributes.getLength(); i++) {
            if (attributes.getLocalName(i).equals("id")) {
                return attributes.getValue(i);
            }
        }
        throw new IllegalArgumentException("A sheet has no id");
    }

    boolean from1904() {
        return from1904;
    }

    /** The sheet with this name in any case or, for null, the first one that a person sees. */
    Sheet find(@Nullable String name) {
        return sheets.stream()
                .filter(sheet ->
                        name == null ? !sheet.hidden() : sheet.name().strip().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> Problem.invalid("there is no "
                        + (name == null ? "visible sheet" : "sheet " + Problem.quote(name)) + ". " + choices()));
    }

    boolean isFirst(Sheet sheet) {
        return sheets.stream().filter(one -> !one.hidden()).limit(1).anyMatch(sheet::equals);
    }

    boolean hasSeveral() {
        return sheets.size() > 1;
    }

    String choices() {
        return "Choose among the sheets "
                + Problem.quote(sheets.stream().map(Sheet::name).toList()) + " with ?sheet=NAME";
    }
}
