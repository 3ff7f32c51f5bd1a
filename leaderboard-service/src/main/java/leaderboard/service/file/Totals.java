package leaderboard.service.file;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import leaderboard.core.value.Problem;
import org.jspecify.annotations.Nullable;

/**
 * Tells a table's rows of totals from its players. A player may be called Total, and a score may happen to be a sum,
 * so a row counts as a total only when it has both the name and the sum. The last row needs no exact sum if it is named
 * nothing else and outweighs every other: a spreadsheet adds up digits that it does not show, and rows that are hidden.
 */
final class Totals {
    private static final int MAX_SUBTOTALS = 10_000;

    /** What spreadsheets and their users call a sum, in languages that put spaces between words. */
    private static final Pattern WORDS = Pattern.compile(
            "(?<![\\p{L}\\p{M}])(?:(?:grand|sub|sous)?tota(?:ls?|le|li|les|is|ux|t)|(?:eind|sub)?totaal|overall|sum"
                    + "|result|(?:gesamt|zwischen|end)?summe|(?:ins)?gesamt|(?:gesamt|teil)?ergebnis|somme|somma|soma"
                    + "|suma|som|r[eé]sultat|resultado|risultato|(?:total|del|slut)?summa|(?:hoved|del|total)(?:total|sum)"
                    + "|i alt|sammanlagt|yhteensä|kokku|kopā|viso|samtals|razem|ogółem|łącznie|celkem|celkom|spolu"
                    + "|(?:mezi)?součet|súčet|(?:vég|rész)?összeg|összesen|ukupno|skupaj|zbroj|vsota|toplamı?"
                    + "|σύνολο|συνολο|άθροισμα|итого?|итоги|всего|сумм?а|разом|всього|усього|підсумок"
                    + "|общо|укупно|jumlah|kabuuan|jumla|tổng|cộng|कुल|योग|মোট|(?:ال)?(?:مجموع|[إا]جمالي)|جمع"
                    + "|סה[\"״]?כ|סך|סכום)(?![\\p{L}\\p{M}])",
            Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);

    /** The same in scripts where a word need not stand apart, and may be spaced out to fill its cell. */
    private static final Pattern RUNS =
            Pattern.compile("[合总總総小共累集][计計]|[总總総合][和数數分]|汇总|匯總|彙總|加總|^[计計]:?$|[합총소누]계|총합|요약|^계$|รวม");

    /** What to do with a row that is taken for a total. */
    enum Choice {
        SKIP,
        KEEP
    }

    enum Verdict {
        PLAYER,
        TOTAL,
        /** The first row; ask {@link #isOfAllTheRest} at the end. */
        UNDECIDED,
        /** A total if it is the last row, and otherwise a player; ask {@link #skipLast} at the end. */
        TOTAL_IF_LAST
    }

    private final @Nullable Choice choice;

    /** The running sum at each point from which a total may count: the top, and each earlier total. */
    private final Set<BigDecimal> starts = new TreeSet<>(Set.of(BigDecimal.ZERO));

    private BigDecimal sum = BigDecimal.ZERO;
    private BigDecimal largest = BigDecimal.ZERO;
    private long rows;

    /** @param choice null to refuse a total */
    Totals(@Nullable Choice choice) {
        this.choice = choice;
    }

    /** To be called for each row that has a score, in order. */
    Verdict judge(String label, BigDecimal score) {
        if (choice == Choice.KEEP) {
            return Verdict.PLAYER;
        }
        if (rows++ == 0 && namesTotal(label)) {
            // It stays out of the sum, and a later total may count it or not.
            starts.add(score.negate());
            return Verdict.UNDECIDED;
        }
        if (rows > 1 && starts.contains(sum.subtract(score)) && namesTotal(label)) {
            checkChosen(label, "has the sum of the scores above");
            if (starts.size() == MAX_SUBTOTALS) {
                starts.retainAll(Set.of(BigDecimal.ZERO));
            }
            starts.add(sum);
            return Verdict.TOTAL;
        }
        boolean outweighs = rows > 2 && score.abs().compareTo(largest) > 0;
        sum = sum.add(score);
        largest = largest.max(score.abs());
        return outweighs && isOnlyTotal(label) ? Verdict.TOTAL_IF_LAST : Verdict.PLAYER;
    }

    /** Refuses the file unless the caller has chosen to skip its totals. */
    void skipLast(String label) {
        checkChosen(label, "is in the last row and outweighs every score above");
    }

    boolean isOfAllTheRest(String label, BigDecimal score) {
        boolean total = rows > 1 && score.compareTo(sum) == 0;
        if (total) {
            checkChosen(label, "has the sum of the scores below");
        }
        return total;
    }

    private void checkChosen(String label, String why) {
        if (choice == null) {
            throw Problem.invalid("player " + Problem.quote(label) + " " + why + ", so"
                    + " this looks like a row of totals; send ?totals=skip to leave such rows out, or ?totals=keep if"
                    + " it is a player");
        }
    }

    private static boolean isOnlyTotal(String label) {
        String text = Normalizer.normalize(label, Normalizer.Form.NFKC).replaceAll("(?i)^grand |[:\\s]+$", "");
        return WORDS.matcher(text).matches()
                || RUNS.matcher(text.replace(" ", "")).matches();
    }

    /** A total often has no label, or has it in another column. */
    private static boolean namesTotal(String label) {
        String text = Normalizer.normalize(label, Normalizer.Form.NFKC);
        return text.isEmpty()
                || text.equals("Σ")
                || text.equals("∑")
                || WORDS.matcher(text).find()
                || RUNS.matcher(text.replace(" ", "")).find();
    }
}
