package leaderboard.core.journal;

/** A player's value and metadata in one period. Both are byte strings, and empty for none. */
public record EntryState(String value, String metadata) {
    public static final EntryState NONE = new EntryState("", "");
}
