package leaderboard.service.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import leaderboard.core.group.Memberships;
import leaderboard.core.order.Entry;
import leaderboard.core.order.Layout;
import leaderboard.core.ranking.EntryStream;
import leaderboard.core.ranking.Ranked;
import leaderboard.core.value.Times;

/** A row for each entry, for spreadsheets, which need the byte-order mark to read it as UTF-8. */
record CsvExport(Layout layout, List<String> groups) implements Export {
    /** Some spreadsheets split at semicolons as well as commas. */
    private static final QuoteStrategy SEMICOLONS = new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int column, String value) {
            return value.indexOf(';') >= 0;
        }
    };

    @Override
    public void write(Iterator<EntryStream.Chunk> chunks, OutputStream out) throws IOException {
        out.write("\uFEFF".getBytes(UTF_8));
        CsvWriter csv = CsvWriter.builder().quoteStrategy(SEMICOLONS).build(out, UTF_8);
        csv.writeRecord(ExportColumns.headings(layout, groups));
        while (chunks.hasNext()) {
            EntryStream.Chunk chunk = chunks.next();
            try {
                chunk.entries().forEach(ranked -> write(ranked, chunk.groupsOf(ranked.entry()), csv.writeRecord()));
                csv.flush();
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        }
    }

    private void write(Ranked ranked, Memberships memberships, CsvWriter.CsvWriterRecord row) {
        Entry entry = ranked.entry();
        row.writeField(ranked.hasRank() ? Long.toString(ranked.rank()) : "")
                .writeField(SpreadsheetText.escape(entry.player().toString()));
        ExportColumns.numbers(entry).forEach(row::writeField);
        groups.stream()
                .map(memberships::valueOf)
                .forEach(value -> row.writeField(value.isEmpty() ? "" : SpreadsheetText.escape(value)));
        String reward = ranked.reward();
        row.writeField(Times.format(entry.tieTime()))
                .writeField(reward == null ? "" : SpreadsheetText.escape(reward))
                .endRecord();
    }
}
