package leaderboard.core.journal;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import leaderboard.core.period.RollingWindow;
import leaderboard.core.period.WindowStep;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Unpacker;

/**
 * One value that a shard holds, such as a player's entry in a period. A snapshot lists all of a shard's cells, and a journal
 * record lists those that a change left, so loading the first and then the others in order gives the shard back. All
 * fields are byte strings.
 *
 * @param period empty for the kinds that belong to no period. An entry or its metadata may instead name a step of a rolling window
 * @param value empty where the change deleted the cell
 */
public record Cell(Kind kind, String period, String subject, String value) {
    /** The value of a {@link Kind#GONE} for a period that had entries. */
    public static final String HAD_ENTRIES = "g";

    /** The letters are part of the stored format, and the scripts use them too. */
    public enum Kind {
        ENTRY('e'),
        /** A banned player's entry. */
        HIDDEN_ENTRY('h'),
        METADATA('m'),
        PROFILE('p'),
        BAN('b'),
        /** A ban or lifting that has not reached every period yet. */
        PENDING_BAN('c'),
        /** The subject is the digest of a player and an idempotency key. */
        RECEIPT('r'),
        /** The subject is a field of the shard record. */
        IMPORT_PROGRESS('i'),
        IMPORT_RUN('u'),
        SEAL('s'),
        /** The period has left Redis. The value is the letter of its tombstone. */
        GONE('g'),
        /** The subject is a tombstone as it is stored. Only snapshots have these. */
        TOMBSTONE('t'),
        /** Why a player is banned from the board, as JSON. */
        BAN_NOTE('n'),
        /** The same for a ban from the whole game. */
        GAME_BAN('G'),
        /** The groups that a player is in now. */
        MEMBERSHIPS('j'),
        ENTRY_GROUPS('q'),
        /** From here on the kinds only explain a record, for voiding. This is the entry before it, if there was one. */
        ENTRY_BEFORE('E'),
        METADATA_BEFORE('M'),
        /** The entry that a rolling window had after this change to one of its steps. */
        WINDOW_ENTRY('W'),
        /** The period was sealed, so the submission missed it. */
        CLOSED('x'),
        REMOVED('R'),
        DROPPED_AS_ZERO('Z');

        private static final Map<Character, Kind> BY_LETTER =
                Stream.of(values()).collect(Collectors.toMap(Kind::letter, kind -> kind));

        private static final Set<Kind> OF_PLAYER = EnumSet.of(
                ENTRY,
                HIDDEN_ENTRY,
                METADATA,
                PROFILE,
                BAN,
                PENDING_BAN,
                BAN_NOTE,
                GAME_BAN,
                MEMBERSHIPS,
                ENTRY_GROUPS);

        private final char letter;

        Kind(char letter) {
            this.letter = letter;
        }

        public char letter() {
            return letter;
        }

        /** Whether the subject is a player. */
        public boolean isOfPlayer() {
            return OF_PLAYER.contains(this);
        }

        public boolean onlyExplains() {
            return compareTo(ENTRY_BEFORE) >= 0;
        }
    }

    /** Reads cells that stand one after another. Those that have no subject of their own get {@code player},
     * and one that only explains may leave out the period of the one before it. */
    public static List<Cell> unpack(String bytes, String player) {
        List<Cell> cells = new ArrayList<>();
        for (Unpacker in = new Unpacker(bytes); in.hasMore(); ) {
            Kind kind = Objects.requireNonNull(Kind.BY_LETTER.get(in.letter()));
            String stated = in.sized(1);
            String period =
                    stated.isEmpty() && kind.onlyExplains() ? cells.getLast().period() : stated;
            String subject = in.sized(1);
            cells.add(new Cell(kind, period, subject.isEmpty() ? player : subject, in.sized(2)));
        }
        return cells;
    }

    /** Whether it is a rolling window's entry or metadata, which follow from the player's steps. */
    public boolean followsFromSteps() {
        return (kind == Kind.ENTRY || kind == Kind.METADATA) && RollingWindow.isNamedBy(period) && step().isEmpty();
    }

    public Optional<WindowStep> step() {
        return WindowStep.named(period);
    }

    /** The cell with this {@link #key}, and no value. */
    public static Cell ofKey(String key) {
        return unpack(key + Bytes.sized("", 2), "").getFirst();
    }

    public String pack() {
        return key() + Bytes.sized(value, 2);
    }

    /** What tells this cell from the board's others. No key is the start of another. */
    public String key() {
        return kind.letter + Bytes.sized(period, 1) + Bytes.sized(subject, 1);
    }
}
