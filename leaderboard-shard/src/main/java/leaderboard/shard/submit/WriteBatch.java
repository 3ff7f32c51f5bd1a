package leaderboard.shard.submit;

import java.time.Clock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import leaderboard.shard.board.Board;
import leaderboard.shard.board.RateLimit;
import leaderboard.shard.order.Entry;
import leaderboard.shard.order.Layout;
import leaderboard.shard.period.Period;
import leaderboard.shard.redis.Batch;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Script;
import leaderboard.shard.redis.Shard;
import leaderboard.shard.redis.Unpacker;
import leaderboard.shard.value.Bytes;
import leaderboard.shard.value.PlayerId;
import leaderboard.shard.value.Problem;
import leaderboard.shard.value.Times;

/** The writes to one shard that share a run of {@code write.lua}. */
record WriteBatch(Shard shard, Clock clock) implements Batch.OfShard<Write, Outcome> {
    private static final Script WRITE = Script.load("write");

    @Override
    public Plan<Outcome> plan(List<Write> writes) {
        long now = clock.millis();
        Call call = call(writes, now, shard.board().definition().rateLimit(), "", 0);
        return new Plan<>(List.of(call), replies -> {
            Unpacker in = new Unpacker(replies.getFirst().bytes(0));
            List<Outcome> outcomes = new ArrayList<>(writes.size());
            for (Write write : writes) {
                outcomes.add(outcome(write, in, now));
            }
            return outcomes;
        });
    }

    @Override
    public boolean writes() {
        return true;
    }

    /** The call for rows of an import; the shard skips those that it has had. */
    Call importing(List<Write> writes, String progressField, long rowsBefore) {
        return call(writes, clock.millis(), RateLimit.NONE, progressField, rowsBefore);
    }

    private Call call(List<Write> writes, long now, RateLimit limit, String progressField, long rowsBefore) {
        Map<Period, Integer> periods = new LinkedHashMap<>();
        List<String> controls = new ArrayList<>(writes.size());
        Write previous = null;
        for (Write write : writes) {
            controls.add(previous != null && alike(previous, write) ? controls.getLast() : control(write, periods));
            previous = write;
        }
        Call call = WRITE.call(
                keys(periods.keySet(), writes, limit), header(periods.keySet(), now, limit, progressField, rowsBefore));
        for (int i = 0; i < writes.size(); i++) {
            addArguments(call.add(controls.get(i)), writes.get(i));
        }
        return call;
    }

    /** Each key costs Redis time even when it is not used, so the list ends after the last that is. */
    private List<String> keys(Set<Period> periods, List<Write> writes, RateLimit limit) {
        List<String> keys = new ArrayList<>(List.of(shard.record(), shard.marks(), shard.bans()));
        periods.forEach(period -> Collections.addAll(keys, shard.ranks(period), shard.players(period)));
        boolean metadata = false;
        boolean others = limit.submissions() > 0;
        for (Write write : writes) {
            Submission.Extras extras = write.submission().extras();
            metadata |= extras.metadata() != null || write.rules().startsWith("b");
            others |= write.receipt() != null || extras.profile() != null;
        }
        if (others || metadata) {
            Collections.addAll(keys, shard.ids(), shard.oldIds(), shard.limits(), shard.profiles());
        }
        if (metadata) {
            periods.forEach(period -> keys.add(shard.metadata(period)));
        }
        return keys;
    }

    /** One argument, which the script parses only when it differs from that of the section before. */
    private String header(Set<Period> periods, long now, RateLimit limit, String progressField, long rowsBefore) {
        Board board = shard.board();
        String layout = board.layout().packed();
        StringBuilder header =
                new StringBuilder().append((char) layout.length()).append(layout);
        Consumer<Object> line = value -> header.append(value).append('\n');
        List.of(board.version(), now, board.definition().dedupeWindow().toMillis())
                .forEach(line);
        List.of(limit.submissions(), limit.windowEnd(now), limit.per().toMillis(), progressField, rowsBefore)
                .forEach(line);
        periods.forEach(period ->
                List.of(period.name(), period.span(), period.cadence().bit()).forEach(line));
        return header.toString();
    }

    private static boolean alike(Write one, Write other) {
        return one.rules().equals(other.rules())
                && flags(one).equals(flags(other))
                && one.open().equals(other.open());
    }

    private static String control(Write write, Map<Period, Integer> periods) {
        StringBuilder control =
                new StringBuilder(write.rules()).append(flags(write)).append(':');
        for (Period period : write.open()) {
            control.append(periods.computeIfAbsent(period, _ -> periods.size() + 1))
                    .append(',');
        }
        return control.toString();
    }

    private static String flags(Write write) {
        Submission.Extras extras = write.submission().extras();
        return (write.receipt() == null ? "" : "d")
                + (extras.metadata() == null ? "" : "m")
                + (extras.profile() == null ? "" : "p")
                + (write.open().size() == write.periods().size() ? "" : "l")
                + (write.refusal() == null ? "" : "x");
    }

    private static void addArguments(Call call, Write write) {
        PlayerId player = write.submission().player();
        Submission.Extras extras = write.submission().extras();
        call.add(player.bytes()).add(write.value());
        if (write.receipt() != null) {
            call.add(Receipt.digest(player, Objects.requireNonNull(extras.id())))
                    .add(write.receipt().pack());
        }
        if (extras.metadata() != null) {
            call.add(Bytes.ofText(extras.metadata()));
        }
        if (extras.profile() != null) {
            call.add(Bytes.ofText(extras.profile()));
        }
    }

    private Outcome outcome(Write write, Unpacker in, long now) {
        char letter = in.letter();
        if (letter == 'k') {
            return taken(write, in);
        }
        if (letter == 'd') {
            Receipt original = Receipt.unpack(new Unpacker(in.take(in.letter())));
            return original.fingerprint()
                            .equals(Objects.requireNonNull(write.receipt()).fingerprint())
                    ? new Outcome.Duplicate(
                            shard.board(),
                            write.submission().player(),
                            original.periods(shard.board()),
                            original.closedPeriods(shard.board()))
                    : new Outcome.Failed(Problem.Code.ID_REUSED.because("This id was used for the player with another"
                            + " score, subscores, component, operator or at; give each submission its own id"));
        }
        return new Outcome.Failed(write.refusal() == null ? refusal(letter, write, now) : write.refusal());
    }

    private Problem refusal(char letter, Write write, long now) {
        RateLimit limit = shard.board().definition().rateLimit();
        return switch (letter) {
            case 'b' -> Problem.Code.PLAYER_BANNED.because("The player is banned from this board");
            case 'l' -> limit.exceeded("submissions", limit.submissions(), now);
            case 'o' ->
                Problem.Code.SCORE_OUT_OF_RANGE.because(
                        "score would take a total out of the 64-bit range, so no period was changed");
            default ->
                Problem.Code.PERIOD_CLOSED.because("No period takes a score at "
                        + Times.format(write.submission().time()) + ": "
                        + (write.periods().isEmpty()
                                ? "it is in no season"
                                : write.periods().stream().map(Period::name).toList() + " closed"));
        };
    }

    private Outcome taken(Write write, Unpacker in) {
        Layout layout = shard.board().layout();
        PlayerId player = write.submission().player();
        List<Outcome.Change> changes = new ArrayList<>(write.periods().size());
        for (Period period : write.periods()) {
            char letter = write.open().contains(period) ? in.letter() : 'c';
            Entry old = letter == 'a' ? layout.entry(player, in.take(layout.valueLength())) : null;
            Entry entry = letter == 'c' ? null : layout.entry(player, in.take(layout.valueLength()));
            changes.add(
                    switch (letter) {
                        case 'c' -> new Outcome.Change(period, Outcome.Status.CLOSED, null, null);
                        case 'u' -> new Outcome.Change(period, Outcome.Status.UNCHANGED, entry, entry);
                        default -> new Outcome.Change(period, Outcome.Status.APPLIED, entry, old);
                    });
        }
        return new Outcome.Taken(shard.board(), player, changes);
    }
}
