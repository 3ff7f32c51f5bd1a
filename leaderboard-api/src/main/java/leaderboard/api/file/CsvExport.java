package leaderboard.api.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import leaderboard.shard.order.Entry;
import leaderboard.shard.order.Layout;
import leaderboard.shard.order.Subscore;
import leaderboard.shard.ranking.EntryStream;
import leaderboard.shard.ranking.Ranked;
import leaderboard.shard.value.Scores;
import leaderboard.shard.value.Times;

/** A row for each entry, for spreadsheets, which need the byte-order mark to read it as UTF-8. */
final class CsvExport implements Export {
    private static final Set<String> OWN_HEADINGS = Set.of("rank", "reward");

    /** Some spreadsheets split at semicolons as well as commas. */
    private static final QuoteStrategy SEMICOLONS = new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int column, String value) {
            return value.indexOf(';') >= 0;
        }
    };

    private final Layout layout;
    private final CsvWriter csv;

    CsvExport(OutputStream out, Layout layout) {
        this.layout = layout;
        csv = CsvWriter.builder().quoteStrategy(SEMICOLONS).build(out, UTF_8);
        List<String> headings = new ArrayList<>(List.of("\uFEFFrank", "player", "score"));
        for (Subscore subscore : layout.subscores()) {
            String name = subscore.name();
            headings.add(OWN_HEADINGS.contains(name.toLowerCase(Locale.ROOT)) ? "subscores." + name : name);
        }
        layout.components().forEach(name -> headings.add("components." + name));
        headings.addAll(List.of("tieTime", "reward"));
        csv.writeRecord(headings);
    }

    /** Whether a file has the columns of an export, and so its escapes. */
    static boolean wrote(Headings headings) {
        return headings.has("tieTime") && OWN_HEADINGS.stream().allMatch(headings::has);
    }

    @Override
    public void write(EntryStream.Chunk chunk) throws IOException {

        try {
            for (Ranked ranked : chunk.entries()) {
                Entry entry = ranked.entry();
                CsvWriter.CsvWriterRecord row = csv.writeRecord()
                        .writeField(ranked.hasRank() ? Long.toString(ranked.rank()) : "")
                        .writeField(SpreadsheetText.escape(entry.player().toString()))
                        .writeField(Scores.format(entry.score(), layout.decimals()));
                for (int i = 0; i < layout.subscores().size(); i++) {
                    row.writeField(Long.toString(entry.subscore(i)));
                }
                for (int i = 0; i < layout.components().size(); i++) {
                    row.writeField(Scores.format(entry.component(i), layout.decimals()));
                }
                String reward = ranked.reward();
                row.writeField(Times.format(entry.tieTime()))
                        .writeField(reward == null ? "" : SpreadsheetText.escape(reward))
                        .endRecord();
            }
            csv.flush();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }
}
