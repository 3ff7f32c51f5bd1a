package leaderboard.core.board;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import leaderboard.core.value.Field;
import leaderboard.core.value.Json;
import leaderboard.core.value.Labels;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Texts;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** A prize for the ranks down to {@code toRank}, or down to {@code topPercent} of the players; exactly one is set.
 *
 * @param per the name of the groups within which its rank counts; null for the whole board
 * @param tier of the divisions that it is for; null for all
 */
public record Reward(
        String name,
        long toRank,
        @Nullable BigDecimal topPercent,
        Ties ties,
        @Nullable String per,
        @Nullable String tier) {
    private static final BigDecimal EVERYONE = BigDecimal.valueOf(100);

    /** What happens to players who are level at the reward's last rank. */
    public enum Ties {
        /** The tie-break decides. */
        BREAK,
        /** All of them get it. */
        SHARE
    }

    static Reward parse(Field field) {
        field.only(List.of("name", "toRank", "topPercent", "ties", "per", "tier"));
        String name = field.get("name").text();
        Texts.printable(field.get("name").path(), name, 64);
        field.expect(field.get("toRank").present() != field.get("topPercent").present(), "given toRank or topPercent");
        return new Reward(
                name,
                field.get("toRank").or(0L, f -> f.whole(1, Long.MAX_VALUE)),
                field.get("topPercent").orNull(f -> percent(f.path(), f.number())),
                field.get("ties").or(Ties.BREAK, f -> f.label(Ties.class)),
                field.get("per").orNull(Field::text),
                field.get("tier").orNull(Field::text));
    }

    ObjectNode toJson() {
        ObjectNode json = Json.object().put("name", name);
        if (topPercent == null) {
            json.put("toRank", toRank);
        } else {
            json.put("topPercent", topPercent);
        }
        if (per != null) {
            json.put("per", per);
        }
        if (tier != null) {
            json.put("tier", tier);
        }
        return ties == Ties.BREAK ? json : json.put("ties", Labels.of(ties));
    }

    /** Whether this reward leaves nobody for one that is listed after it. */
    boolean covers(Reward later) {
        if (!Objects.equals(per, later.per) || (tier != null && !tier.equals(later.tier))) {
            return false;
        }
        if (topPercent != null && topPercent.compareTo(EVERYONE) == 0) {
            return true;
        }
        if ((topPercent == null) != (later.topPercent == null)) {
            return false;
        }
        int further = later.reach().compareTo(reach());
        return further < 0 || (further == 0 && (ties == Ties.SHARE || later.ties == Ties.BREAK));
    }

    private BigDecimal reach() {
        return topPercent == null ? BigDecimal.valueOf(toRank) : topPercent;
    }

    public long lastRank(long total) {
        return topPercent == null ? toRank : rankAt(topPercent, total);
    }

    /** Checks a percentage and returns it in its shortest plain form. */
    public static BigDecimal percent(String field, BigDecimal value) {
        if (value.signum() <= 0
                || value.compareTo(EVERYONE) > 0
                || value.stripTrailingZeros().scale() > 6) {
            throw Problem.invalid(field + " must be above 0 and at most 100, with up to 6 decimals");
        }
        return new BigDecimal(value.stripTrailingZeros().toPlainString());
    }

    /** The last rank in the top {@code percent} of {@code total} players. */
    public static long rankAt(BigDecimal percent, long total) {
        return percent.multiply(BigDecimal.valueOf(total))
                .movePointLeft(2)
                .setScale(0, RoundingMode.CEILING)
                .longValueExact();
    }
}
