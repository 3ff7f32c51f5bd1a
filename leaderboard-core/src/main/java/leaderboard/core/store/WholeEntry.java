package leaderboard.core.store;

import leaderboard.core.group.Memberships;
import leaderboard.core.order.Entry;
import org.jspecify.annotations.Nullable;

/** An entry with all that is kept beside it. Its metadata is JSON. */
public record WholeEntry(Entry entry, @Nullable String metadata, Memberships groups) {}
