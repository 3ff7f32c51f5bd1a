package leaderboard.core.journal;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import leaderboard.core.value.Field;

/** The service's own name for a record of a board's journal. */
public record Ref(int generation, int shard, long number) {
    private static final Pattern FORM = Pattern.compile("(\\d{1,9})-(\\d{1,3})-(\\d{1,18})");

    public static Ref parse(Field field) {
        Matcher parts = FORM.matcher(field.text());
        field.expect(parts.matches(), "the ref of a listed submission, such as 0-3-1207");
        return new Ref(
                Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)), Long.parseLong(parts.group(3)));
    }

    @Override
    public String toString() {
        return generation + "-" + shard + "-" + number;
    }
}
