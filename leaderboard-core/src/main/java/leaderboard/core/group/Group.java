package leaderboard.core.group;

import leaderboard.core.value.Bytes;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;

/** One group, such as the region {@code eu}. */
public record Group(String name, String value) {
    /** The name under which a league's divisions are groups. */
    public static final String DIVISION = "league";

    /** Reads the form {@code region:eu}, which {@link #toString} writes. */
    public static Group parse(String text) {
        int colon = text.indexOf(':');
        if (colon < 0) {
            throw Problem.invalid("group must be a name and a value, such as region:eu, not " + Problem.quote(text));
        }
        return new Group(text.substring(0, colon), checkValue("group's value", text.substring(colon + 1)));
    }

    /** A value follows the rules of a player's id. */
    public static String checkValue(String field, String value) {
        return PlayerId.parse(field, value).toString();
    }

    public static Group ofLabel(String label) {
        int colon = label.indexOf(':');
        return new Group(label.substring(0, colon), Bytes.toText(label.substring(colon + 1)));
    }

    /** The byte string under which the stores keep it. */
    public String label() {
        return Bytes.ofText(toString());
    }

    @Override
    public String toString() {
        return name + ':' + value;
    }
}
