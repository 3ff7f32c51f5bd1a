package leaderboard.core.store;

import java.util.function.Consumer;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.ranking.EntryStream;

/** A period that can no longer change, as the archiver reads it. Every method is safe to repeat. */
public interface SealedPeriod {
    /** The board as it was when the period was taken up. */
    Board board();

    Period period();

    Seal seal();

    /** The live store's own count of the players, which a copy must match. */
    long total();

    /** Every entry in order, trimmed ones too, with its competition rank, reward, metadata and groups. */
    EntryStream entries();

    /** Hands over the entries of the players who were banned at the seal. */
    void hidden(Consumer<WholeEntry> sink);

    /**
     * Takes the period out of the live store, where it stays closed.
     *
     * @param hadEntries true sends readers to the archive, and false makes the period read as empty
     */
    void release(boolean hadEntries);
}
