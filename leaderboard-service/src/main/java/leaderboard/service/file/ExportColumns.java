package leaderboard.service.file;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import leaderboard.core.order.Entry;
import leaderboard.core.order.Layout;
import leaderboard.core.order.Subscore;
import leaderboard.core.value.Scores;

/** The columns that a CSV export and a workbook share: rank, player, the numbers, the groups, tieTime and reward. */
final class ExportColumns {
    private static final Set<String> OWN_HEADINGS = Set.of("rank", "reward");

    private ExportColumns() {}

    static List<String> headings(Layout layout, List<String> groups) {
        List<String> headings = new ArrayList<>(List.of("rank", "player", "score"));
        for (Subscore subscore : layout.subscores()) {
            String name = subscore.name();
            headings.add(OWN_HEADINGS.contains(name.toLowerCase(Locale.ROOT)) ? "subscores." + name : name);
        }
        layout.components().forEach(name -> headings.add("components." + name));
        groups.forEach(name -> headings.add("groups." + name));
        headings.addAll(List.of("tieTime", "reward"));
        return headings;
    }

    /** Whether a file has the columns of an export. */
    static boolean areIn(Headings headings) {
        return headings.has("tieTime") && OWN_HEADINGS.stream().allMatch(headings::has);
    }

    /** The score, and then the subscores or components. */
    static List<String> numbers(Entry entry) {
        Layout layout = entry.layout();
        List<String> numbers = new ArrayList<>();
        numbers.add(Scores.format(entry.score(), layout.decimals()));
        for (int i = 0; i < layout.subscores().size(); i++) {
            numbers.add(Long.toString(entry.subscore(i)));
        }
        for (int i = 0; i < layout.components().size(); i++) {
            numbers.add(Scores.format(entry.component(i), layout.decimals()));
        }
        return numbers;
    }
}
