package leaderboard.archive.journal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import leaderboard.archive.sql.ChangeTable;
import leaderboard.archive.sql.JournalTable;
import leaderboard.core.board.Board;
import leaderboard.core.board.Operator;
import leaderboard.core.journal.Cell;
import leaderboard.core.journal.EntryState;
import leaderboard.core.journal.PlayerChange;
import leaderboard.core.journal.Ref;
import leaderboard.core.journal.Sent;
import leaderboard.core.journal.VoidFilter;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Chunks;
import leaderboard.core.value.Labels;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Unpacker;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finds players' records in the journal, and marks those that a void has reached. */
@Component
public final class PlayerChanges {
    private static final int ROWS_PER_STEP = 2000;
    private static final Ref END = new Ref(Integer.MAX_VALUE, 0, 0);

    private final ChangeTable table;
    private final JournalTable journal;

    PlayerChanges(ChangeTable table, JournalTable journal) {
        this.table = table;
        this.journal = journal;
    }

    /** A place in the journal at or before some players' records. */
    public record Start(int day, int generation, long number) {
        public Start earlier(Start other) {
            boolean isFirst = generation == other.generation ? number < other.number : generation < other.generation;
            Start first = isFirst ? this : other;
            return new Start(Math.min(day, other.day), first.generation, first.number);
        }
    }

    /** Submissions received in a span, latest first. The list goes on after the record {@code before}, if one is given. */
    public List<PlayerChange> submissions(
            Board board, PlayerId player, long from, long to, @Nullable Ref before, int limit) {
        return changes(table.newestFirst(
                board.incarnation(),
                journal.days(board.incarnation()),
                player.toString(),
                from,
                to,
                Objects.requireNonNullElse(before, END),
                limit));
    }

    /** The players' records from a start on, each player's in the order in which they were applied; empty if there are more than the limit. */
    public Optional<List<PlayerChange>> since(Board board, List<PlayerId> players, Start from, int limit) {
        List<Integer> days = journal.days(board.incarnation()).stream()
                .filter(one -> one >= from.day)
                .toList();
        List<ChangeTable.Row> rows = new ArrayList<>(table.ofPlayers(
                board.incarnation(),
                days,
                players.stream().map(PlayerId::toString).toList(),
                from.generation,
                from.number,
                limit + 1));
        rows.sort(Comparator.comparingInt(ChangeTable.Row::generation).thenComparingLong(ChangeTable.Row::number));
        return rows.size() > limit ? Optional.empty() : Optional.of(changes(rows));
    }

    /**
     * Hands over the submissions that match, in no order.
     *
     * @param stampFrom no match has an earlier stamp, which spares a search of the whole journal
     */
    public void find(Board board, VoidFilter filter, long stampFrom, Consumer<PlayerChange> sink) {
        Consumer<List<PlayerChange>> matches =
                some -> some.stream().filter(filter::matches).forEach(sink);
        PlayerId player = filter.player();
        if (!filter.refs().isEmpty()) {
            Chunks.of(List.copyOf(filter.refs()), ROWS_PER_STEP)
                    .forEach(refs -> matches.accept(changes(table.byRefs(board.incarnation(), refs))));
        } else if (player != null) {
            List<PlayerChange> page = List.of();
            do {
                page = submissions(
                        board,
                        player,
                        filter.receivedFrom(),
                        filter.receivedTo(),
                        page.isEmpty() ? null : page.getLast().ref(),
                        ROWS_PER_STEP);
                matches.accept(page);
            } while (page.size() == ROWS_PER_STEP);
        } else {
            for (JournalTable.Latest latest : journal.latest(board.incarnation())) {
                for (long after = lastBefore(latest, stampFrom); after < latest.number(); after += ROWS_PER_STEP) {
                    matches.accept(changes(table.matching(latest.origin(), after, after + ROWS_PER_STEP, filter)));
                }
            }
        }
    }

    /** The number of an origin's last record from before a stamp, by bisection. */
    private long lastBefore(JournalTable.Latest latest, long stamp) {
        long low = journal.first(latest.origin()).orElse(1L) - 1;
        long high = latest.number();
        while (low < high) {
            long middle = (low + high + 1) / 2;
            if (table.stampFrom(latest.origin(), middle).orElse(Long.MAX_VALUE) < stamp) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** Whether any of the board's records have left the journal, or it never had them. */
    public boolean hasLostOldest(Board board) {
        List<JournalTable.Latest> origins = journal.latest(board.incarnation());
        return origins.isEmpty()
                || origins.stream()
                        .anyMatch(latest -> journal.first(latest.origin()).orElse(0L) != 1);
    }

    /** Stores the {@code voided} and {@code corrected} of these records. */
    public void mark(Board board, Collection<PlayerChange> changes) {
        for (List<PlayerChange> some : Chunks.of(List.copyOf(changes), ROWS_PER_STEP / 10)) {
            table.mark(some.stream()
                    .map(change -> "(%s,%s,%s,%s,%s,0,%s,%s,x'%s')"
                            .formatted(
                                    board.incarnation(),
                                    change.ref().generation(),
                                    change.ref().shard(),
                                    change.ref().number(),
                                    change.stamp(),
                                    change.day(),
                                    change.voided(),
                                    HexFormat.of().formatHex(Bytes.toArray(pack(change.corrected())))))
                    .collect(Collectors.joining(",")));
        }
    }

    private static List<PlayerChange> changes(List<ChangeTable.Row> rows) {
        return rows.stream().map(PlayerChanges::change).toList();
    }

    private static PlayerChange change(ChangeTable.Row row) {
        PlayerId player = PlayerId.ofStored(row.player());
        Sent sent = row.receivedAt() == null
                ? null
                : new Sent(
                        row.receivedAt(),
                        row.at(),
                        Objects.requireNonNullElse(row.importTag(), 0L),
                        Labels.find(Operator.class, String.valueOf(row.operator()))
                                .orElseThrow(),
                        Objects.requireNonNull(row.score()).stripTrailingZeros().toPlainString(),
                        Bytes.ofText(Objects.requireNonNullElse(row.id(), "")),
                        Bytes.ofText(Objects.requireNonNullElse(row.details(), "")));
        return new PlayerChange(
                new Ref(row.generation(), row.shard(), row.number()),
                row.stamp(),
                player,
                sent,
                Cell.unpack(StoredJournal.bytes(row.ownCells()), player.bytes()),
                row.voided(),
                unpack(StoredJournal.bytes(row.corrected())));
    }

    private static String pack(Map<String, EntryState> states) {
        return states.entrySet().stream()
                .map(one -> Bytes.sized(one.getKey(), 1)
                        + Bytes.sized(one.getValue().value(), 2)
                        + Bytes.sized(one.getValue().metadata(), 2))
                .collect(Collectors.joining());
    }

    private static Map<String, EntryState> unpack(String bytes) {
        Map<String, EntryState> states = new HashMap<>();
        for (Unpacker in = new Unpacker(bytes); in.hasMore(); ) {
            states.put(in.sized(1), new EntryState(in.sized(2), in.sized(2)));
        }
        return states;
    }
}
