package leaderboard.archive;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import leaderboard.core.board.Board;
import leaderboard.core.board.League;
import leaderboard.core.group.Group;
import leaderboard.core.group.GroupTotals;
import leaderboard.core.group.Memberships;
import leaderboard.core.order.Entry;
import leaderboard.core.period.Period;
import leaderboard.core.period.PeriodState;
import leaderboard.core.ranking.EntryStream;
import leaderboard.core.ranking.Ranking;
import leaderboard.core.ranking.Standings;
import leaderboard.core.ranking.Summary;
import leaderboard.core.ranking.Window;
import leaderboard.core.store.Seal;
import leaderboard.core.store.SealedPeriod;
import leaderboard.core.store.WholeEntry;
import leaderboard.core.value.PlayerId;

/** A short sealed period that notes how it was released. It answers only the reads that a walk down its ranking makes. */
record InMemory(Board board, Period period, Seal seal, long total, List<Entry> rows, List<Boolean> released)
        implements SealedPeriod, Standings, EntryStream.Source {
    @Override
    public EntryStream entries() {
        return new EntryStream(this, board.layout(), Ranking.COMPETITION, true);
    }

    @Override
    public void release(boolean hadEntries) {
        released.add(hadEntries);
    }

    @Override
    public <T> T read(Function<Standings, T> query) {
        return query.apply(this);
    }

    @Override
    public Window around(String bound, int before, int after) {
        return new Window(
                new Summary(period, PeriodState.SEALED, total, total, seal.rewards(), false), null, 0, true, 0, rows);
    }

    @Override
    public Map<PlayerId, String> metadata(List<PlayerId> players) {
        return Map.of();
    }

    @Override
    public boolean hasMetadata() {
        return false;
    }

    @Override
    public List<Long> countBetter(List<Entry> entries) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Window at(long position, int limit) {
        throw new UnsupportedOperationException();
    }

    @Override
    public List<Window> players(List<PlayerId> players, int before, int after) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Entries entries(List<PlayerId> players) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void scan(String bound, boolean withMetadata, BiConsumer<Entry, String> sink) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void hidden(Consumer<WholeEntry> sink) {}

    @Override
    public Map<PlayerId, Memberships> groups(List<PlayerId> players) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Standings within(Group group) {
        throw new UnsupportedOperationException();
    }

    @Override
    public League league() {
        throw new UnsupportedOperationException();
    }

    @Override
    public GroupTotals totals(String name) {
        throw new UnsupportedOperationException();
    }
}
