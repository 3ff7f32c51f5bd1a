package leaderboard.shard.write;

import java.time.Clock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import leaderboard.core.board.Board;
import leaderboard.core.board.Definition;
import leaderboard.core.board.RateLimit;
import leaderboard.core.period.Period;
import leaderboard.core.score.Outcome;
import leaderboard.core.score.Submission;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Labels;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Unpacker;
import leaderboard.shard.batch.Batch;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Script;
import org.jspecify.annotations.Nullable;

/**
 * Applies writes to one shard. Concurrent submissions to the same shard share a run.
 *
 * @param position where the writes stand in an import, if they are its rows
 */
record WriteScript(Shard shard, Clock clock, @Nullable ImportPosition position)
        implements Batch.OfShard<Write, Outcome> {
    private static final Script SCRIPT = Script.load("write");

    /**
     * An import's field in the shard record, and how many of the shard's rows come before these. It equals only itself:
     * if two sends of one file shared a run, the script would take the second copy of a step for the next rows.
     */
    static final class ImportPosition {
        private final String field;
        private final long tag;
        private final long rowsBefore;

        ImportPosition(String field, long tag, long rowsBefore) {
            this.tag = tag;
            this.field = field;
            this.rowsBefore = rowsBefore;
        }

        ImportPosition plus(int rows) {
            return new ImportPosition(field, tag, rowsBefore + rows);
        }
    }

    @Override
    public Plan<Outcome> plan(List<Write> writes) {
        long now = clock.millis();
        return new Plan<>(List.of(call(writes, now)), replies -> {
            WriteResults results = new WriteResults(
                    shard.board(), new Unpacker(replies.getFirst().bytes(0)), now);
            List<Outcome> outcomes = new ArrayList<>(writes.size());
            for (Write write : writes) {
                // What became of an import's rows is counted in the shard, and not told for each.
                outcomes.add(
                        position == null
                                ? results.next(write)
                                : new Outcome.Taken(
                                        shard.board(), write.submission().player(), List.of()));
            }
            return outcomes;
        });
    }

    @Override
    public boolean writes() {
        return true;
    }

    private Call call(List<Write> writes, long now) {
        Map<Period, Integer> numbers = new LinkedHashMap<>();
        List<String> kinds = new ArrayList<>(writes.size());
        for (int i = 0; i < writes.size(); i++) {
            Write.Kind kind = writes.get(i).kind();
            kinds.add(i > 0 && kind.equals(writes.get(i - 1).kind()) ? kinds.getLast() : words(kind, numbers));
        }
        Board board = shard.board();
        Definition definition = board.definition();
        String phases = definition.hasGroupings() ? addPeriodsToMoveIn(numbers, writes, now * 1000) : "";
        Set<Period> periods = numbers.keySet();

        List<String> keys = new ArrayList<>(List.of(
                shard.record(),
                shard.tombstones(),
                shard.bans(),
                shard.receipts(),
                shard.oldReceipts(),
                shard.limits(),
                shard.profiles()));
        for (Period period : periods) {
            Collections.addAll(keys, shard.ranks(period), shard.players(period), shard.metadata(period));
            keys.addAll(shard.windowKeys(period));
        }

        if (!phases.isEmpty()) {
            keys.add(shard.memberships());
            periods.forEach(period -> Collections.addAll(
                    keys, shard.groups(period), shard.groupRanks(period), shard.groupTotals(period)));
        }
        RateLimit limit = position == null ? definition.rateLimit() : RateLimit.NONE;
        Call call = SCRIPT.call(keys, board.version(), board.layout().packed(), board.tieBreakLabel())
                .with(now, definition.dedupeWindow().toMillis())
                .with(limit.submissions(), limit.windowEnd(now), limit.per().toMillis())
                .with(position == null ? "" : position.field, position == null ? 0 : position.rowsBefore)
                .add(phases)
                .add(periods.size());
        periods.forEach(period ->
                call.with(period.name(), period.span(), period.cadence().bit()));
        for (int i = 0; i < writes.size(); i++) {
            addValues(call.add(kinds.get(i)), writes.get(i));
        }
        return shard.journaled(call);
    }

    /** A player who changes group moves in every current period, named or not. Returns the script's {@code phases}. */
    private String addPeriodsToMoveIn(Map<Period, Integer> numbers, List<Write> writes, long now) {
        StringBuilder phases = new StringBuilder();
        numbers.keySet()
                .forEach(period -> phases.append(period.end() > now ? 'c' : 'e').append(leagueLetter(period)));
        if (writes.stream().anyMatch(write -> write.kind().groups())) {
            for (Period current : shard.board().periodsAt(now)) {
                if (numbers.putIfAbsent(current, numbers.size() + 1) == null) {
                    phases.append('m').append(leagueLetter(current));
                }
            }
        }
        return phases.toString();
    }

    private char leagueLetter(Period period) {
        return shard.board().league(period) == null ? '-' : 'l';
    }

    /** A kind as the script reads it. A period that the call has not named yet gets the next number. */
    static String words(Write.Kind kind, Map<Period, Integer> numbers) {
        StringBuilder words = new StringBuilder(Labels.of(kind.operator()))
                .append(kind.dated() ? " dated" : "")
                .append(kind.restores() ? " restores" : "")
                .append(kind.merges() ? " merges" : "")
                .append(kind.receipt() ? " receipt" : "")
                .append(kind.metadata() ? " metadata" : "")
                .append(kind.profile() ? " profile" : "")
                .append(kind.groups() ? " groups" : "")
                .append(kind.hasWindows() ? " steps" : "")
                .append(kind.late() ? " late" : "")
                .append(kind.refused() ? " refused" : "");
        for (Period period : kind.open()) {
            words.append(' ').append(numbers.computeIfAbsent(period, _ -> numbers.size() + 1));
        }
        return words.toString();
    }

    private void addValues(Call call, Write write) {
        PlayerId player = write.submission().player();
        Submission.Extras extras = write.submission().extras();
        call.add(player.bytes()).add(write.text()).add(write.sent(position == null ? 0 : position.tag));
        if (write.receipt() != null) {
            call.add(Receipt.digest(player, Objects.requireNonNull(extras.id())))
                    .add(write.receipt().pack());
        }
        if (write.kind().metadata()) {
            call.add(Bytes.ofText(Objects.requireNonNull(extras.metadata())));
        }
        if (write.kind().profile()) {
            call.add(Bytes.ofText(Objects.requireNonNull(extras.profile())));
        }
        if (write.kind().groups()) {
            call.add(extras.groups().pack());
        }
        for (Period period : write.kind().open()) {
            if (period.isRolling()) {
                call.add(shard.board()
                        .windows()
                        .stepAt(period, write.submission().time())
                        .second());
            }
        }
    }
}
