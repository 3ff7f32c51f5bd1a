package leaderboard.service.file;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Set;
import javax.xml.parsers.ParserConfigurationException;
import leaderboard.core.value.Problem;
import org.apache.poi.util.XMLHelper;
import org.apache.poi.xssf.usermodel.XSSFRichTextString;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.DefaultHandler;

/** Streams one XML part of a workbook to a subclass, and gathers the text of each cell or shared string for it. */
abstract class WorkbookPart extends DefaultHandler {
    /** The parser keeps every name that it meets. A real part has a few hundred. */
    private static final int MAX_NAMES = 2000;

    private final Set<String> names = new HashSet<>();
    private final WorkbookZip zip;
    private final StringBuilder text = new StringBuilder();
    private boolean inItem;
    private boolean inText;

    /** Japanese cells carry their pronunciation, which is no part of what they say. */
    private boolean inPhonetics;

    WorkbookPart(WorkbookZip zip) {
        this.zip = zip;
    }

    /** Reads the part and closes it. A workbook may lack some parts, which are null. */
    final void read(@Nullable InputStream part) throws IOException, SAXException, ParserConfigurationException {
        if (part == null) {
            return;
        }
        try (part) {
            XMLReader xml = XMLHelper.newXMLReader();
            // Every &amp; counts towards these limits. They guard against declared entities, which POI's reader
            // refuses.
            xml.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
            xml.setProperty("jdk.xml.totalEntitySizeLimit", "0");
            xml.setContentHandler(this);
            xml.setErrorHandler(this);
            zip.renewAllowance();
            xml.parse(new InputSource(part));
        }
    }

    abstract void start(String element, Attributes attributes);

    void end(String element) {}

    /** That of the cell or shared string which has just ended. */
    final String text() {
        return XSSFRichTextString.utfDecode(text.toString());
    }

    @Override
    public final void startElement(String namespace, String element, String prefixed, Attributes attributes) {
        countName(prefixed);
        for (int i = 0; i < attributes.getLength(); i++) {
            countName(attributes.getQName(i));
        }
        switch (element) {
            case "c", "si" -> {
                inItem = true;
                text.setLength(0);
            }
            case "v", "t" -> inText = inItem && !inPhonetics;
            case "rPh" -> inPhonetics = true;
            default -> {}
        }
        start(element, attributes);
    }

    @Override
    public final void startPrefixMapping(String prefix, String namespace) {
        countName(prefix);
        countName(namespace);
    }

    @Override
    public final void processingInstruction(String target, String data) {
        countName(target);
    }

    private void countName(String name) {
        if (names.add(name) && names.size() > MAX_NAMES) {
            throw Problem.Code.TOO_LARGE.because(
                    "a part of the workbook may use " + MAX_NAMES + " different XML names; save it again, or as CSV");
        }
    }

    @Override
    public final void characters(char[] chars, int start, int length) {
        if (inText) {
            text.append(chars, start, length);
        }
    }

    @Override
    public final void endElement(String namespace, String element, String prefixed) {
        switch (element) {
            case "c", "si" -> inItem = false;
            case "v", "t" -> inText = false;
            case "rPh" -> inPhonetics = false;
            default -> {}
        }
        end(element);
        if (!inItem) {
            zip.renewAllowance();
        }
    }
}
