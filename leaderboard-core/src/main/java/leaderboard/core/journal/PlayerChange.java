package leaderboard.core.journal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import leaderboard.core.value.PlayerId;
import org.jspecify.annotations.Nullable;

/**
 * One of a player's records, as it is read back from the journal.
 *
 * @param sent null unless it was a submission
 * @param corrected by period, what it would have met had the voided submissions never been sent, once a void has worked that out
 */
public record PlayerChange(
        Ref ref,
        long stamp,
        PlayerId player,
        @Nullable Sent sent,
        List<Cell> cells,
        boolean voided,
        Map<String, EntryState> corrected) {
    public int day() {
        return (int) TimeUnit.MILLISECONDS.toDays(stamp);
    }

    /** The periods in which it wrote an entry, even an unchanged one. */
    public List<String> periods() {
        return cells.stream()
                .filter(cell -> cell.kind() == Cell.Kind.ENTRY || cell.kind() == Cell.Kind.HIDDEN_ENTRY)
                .map(Cell::period)
                .distinct()
                .toList();
    }

    public Optional<String> cell(Cell.Kind kind, String period) {
        return cells.stream()
                .filter(cell -> cell.kind() == kind && cell.period().equals(period))
                .map(Cell::value)
                .findFirst();
    }

    public String valueBefore(String period) {
        return cell(Cell.Kind.ENTRY_BEFORE, period).orElse("");
    }

    /** Whether or not a ban hides it. */
    public String valueAfter(String period) {
        return cell(Cell.Kind.ENTRY, period).orElse("")
                + cell(Cell.Kind.HIDDEN_ENTRY, period).orElse("");
    }

    public PlayerChange asVoided() {
        return new PlayerChange(ref, stamp, player, sent, cells, true, corrected);
    }
}
