package leaderboard.service.ranking;

import java.util.List;
import leaderboard.core.order.Layout;
import leaderboard.core.score.Submission;
import leaderboard.core.value.Labels;

/** What a read adds to its entries. */
public record Include(boolean profile, boolean metadata, boolean movement) {
    public static final Include NOTHING = new Include(false, false, false);
    private static final int BYTES_PER_ENTRY = 1000;

    /** A component or subscore with the longest name. */
    private static final int BYTES_PER_PART = 300;

    private enum Item {
        PROFILE,
        METADATA,
        MOVEMENT
    }

    public static Include of(List<String> labels) {
        if (labels.isEmpty()) {
            return NOTHING;
        }
        List<Item> items = labels.stream()
                .map(label -> Labels.parse(Item.class, "include", label))
                .toList();
        return new Include(items.contains(Item.PROFILE), items.contains(Item.METADATA), items.contains(Item.MOVEMENT));
    }

    /** The most heap that a reply with this many entries takes, counting the copies made on the way. */
    public long heap(Layout layout, int entries) {
        int documents = (profile ? Submission.MAX_PROFILE_BYTES : 0) + (metadata ? Submission.MAX_METADATA_BYTES : 0);
        return (long) entries
                * (BYTES_PER_ENTRY
                        + 3 * documents
                        + BYTES_PER_PART
                                * (layout.components().size()
                                        + layout.subscores().size()));
    }
}
