package leaderboard.archive.copy;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import leaderboard.archive.sql.GroupTable;
import leaderboard.core.board.League;
import leaderboard.core.group.Group;
import leaderboard.core.group.GroupTotals;
import leaderboard.core.order.Order;
import leaderboard.core.ranking.DiskSort;
import leaderboard.core.ranking.Numbering;
import leaderboard.core.ranking.Ranking;
import leaderboard.core.ranking.Summary;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Labels;
import leaderboard.core.value.Unpacker;
import org.jspecify.annotations.Nullable;

/** Ranks a copy's entries within their groups, and the groups against each other, by sorting on disk. */
final class GroupCopy implements AutoCloseable {
    private final GroupTable table;
    private final long attempt;
    private final @Nullable League league;
    private final DiskSort members = new DiskSort();

    /** Each member's label once more, because rewards and promotions need a group's size before its first member. */
    private final DiskSort labels = new DiskSort();

    private final DiskSort totals = new DiskSort();
    private @Nullable Summary period;
    private Order order = Order.DESC;
    private int lastId;

    GroupCopy(GroupTable table, long attempt, @Nullable League league) {
        this.table = table;
        this.attempt = attempt;
        this.league = league;
    }

    void add(Summary summary, RowBlock.Standing row) {
        for (Group group : row.groups().list()) {
            period = summary;
            order = row.entry().layout().order();
            // An entry that was hidden while it waited for a division has none when it is reinstated.
            if (!group.equals(League.WAITING)) {
                String label = Bytes.sized(group.label(), 1);
                labels.add(label);
                members.add(label
                        + Bytes.ofNumber(row.position(), 4)
                        + Bytes.ofNumber(row.sharedRank(), 4)
                        + Bytes.ofLong(row.entry().score()));
            }
        }
    }

    /** Writes all that has been added, and tells {@code won} of each reward. */
    void write(Consumer<Runnable> statements, Consumer<String> won) {
        CheckedInsert insert = new CheckedInsert(attempt, table::insertMembers, statements);
        Iterator<String> sorted = members.sorted();
        long size = 0;
        String label = "";
        for (Iterator<String> each = labels.sorted(); each.hasNext(); size++) {
            String next = each.next();
            if (!next.equals(label)) {
                writeGroup(label, size, sorted, insert, won);
                label = next;
                size = 0;
            }
        }
        writeGroup(label, size, sorted, insert, won);
        insert.send();
        writeTotals(new CheckedInsert(attempt, table::insertTotals, statements));
    }

    private void writeGroup(
            String label, long size, Iterator<String> sorted, CheckedInsert insert, Consumer<String> won) {
        if (size == 0) {
            return;
        }
        Group group = Group.ofLabel(label.substring(1));
        int id = ++lastId;
        Numbering rewards = new Numbering(Objects.requireNonNull(period).ofGroup(group, size), Ranking.COMPETITION);
        League.Moves moves =
                league != null && group.name().equals(Group.DIVISION) ? league.moves(group.value(), size) : null;
        BigInteger score = BigInteger.ZERO;
        long sharedRank = 0;
        long lastOverallRank = 0;
        for (long count = 1; count <= size; count++) {
            long position = count;
            Unpacker in = new Unpacker(sorted.next().substring(label.length()));
            long overall = in.number(4);
            long overallRank = in.number(4);
            score = score.add(BigInteger.valueOf(in.number(8)));
            // Entries tie in a group exactly when they share a rank on the whole board.
            sharedRank = overallRank == lastOverallRank ? sharedRank : position;
            lastOverallRank = overallRank;
            String reward = rewards.rewardAt(position, sharedRank);
            if (reward != null) {
                won.accept(reward);
            }
            insert.add(
                    rows -> table.membersChecksum(attempt, id, position, rows),
                    id + "," + position + "," + sharedRank + "," + overall,
                    reward,
                    moves == null ? null : Labels.of(moves.at(position)),
                    moves == null ? null : moves.nextTier(position));
        }
        totals.add(String.join(
                "\0", group.name(), GroupTotals.sortKey(order, score, group.value()), id + "," + score + "," + size));
    }

    private void writeTotals(CheckedInsert insert) {
        Map<String, Long> counts = new HashMap<>();
        for (Iterator<String> sorted = totals.sorted(); sorted.hasNext(); ) {
            String row = sorted.next();
            String name = row.substring(0, row.indexOf('\0'));
            int numbers = row.lastIndexOf('\0');
            long position = counts.merge(name, 1L, Long::sum);
            insert.add(
                    rows -> table.totalsChecksum(attempt, name, position, rows),
                    position + "," + row.substring(numbers + 1),
                    name,
                    Bytes.toText(row.substring(name.length() + 1 + GroupTotals.SCORE_BYTES, numbers)));
        }
        insert.send();
    }

    @Override
    public void close() {
        members.close();
        labels.close();
        totals.close();
    }
}
