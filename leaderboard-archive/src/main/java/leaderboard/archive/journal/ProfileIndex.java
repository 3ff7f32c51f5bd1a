package leaderboard.archive.journal;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.SequencedMap;
import java.util.stream.Stream;
import leaderboard.archive.sql.ProfileTable;
import leaderboard.core.board.Board;
import leaderboard.core.journal.Cell;
import leaderboard.core.journal.JournalPosition;
import leaderboard.core.journal.JournalRecord;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Chunks;
import leaderboard.core.value.Json;
import leaderboard.core.value.PlayerId;
import org.springframework.stereotype.Component;

/** MySQL's copy of the profiles, which follows the journal and finds players by their nickname. */
@Component
public final class ProfileIndex {
    private static final int NICKNAME_LENGTH = 100;
    private static final int ROWS_PER_STATEMENT = 200;

    private final ProfileTable table;

    ProfileIndex(ProfileTable table) {
        this.table = table;
    }

    /** A player with a profile that matches, and the place from which a search goes on. */
    public record Match(String player, String profile, String place) {}

    /** Up to {@code limit} players who have a profile on one of the boards whose nickname starts with the prefix, whatever its case. */
    public List<Match> search(List<Board> boards, String prefix, String after, int limit) {
        List<Long> ids = boards.stream().map(Board::incarnation).toList();
        String pattern = fold(prefix).replaceAll("[!%_]", "!$0") + "%";
        SequencedMap<String, Match> found = new LinkedHashMap<>();
        String place = after;
        List<ProfileTable.Match> page;
        do {
            // An id holds no line break, and a nickname may.
            int split = place.indexOf('\n');
            page = table.search(
                    ids, pattern, place.substring(split + 1), place.substring(0, Math.max(0, split)), limit);
            for (ProfileTable.Match row : page) {
                place = row.player() + "\n" + row.nickname();
                found.putIfAbsent(row.player(), new Match(row.player(), row.profile(), place));
            }
        } while (page.size() == limit && found.size() < limit);
        return found.values().stream().limit(limit).toList();
    }

    /** Takes the profiles that a snapshot has found, for those that no record has brought. */
    public void add(Board board, JournalPosition position, List<Cell> profiles) {
        put(profiles.stream()
                .map(cell -> row(
                        board.incarnation(),
                        cell,
                        position.generation(),
                        position.numbers().get(board.placement().shardOf(new PlayerId(cell.subject()).routingHash()))))
                .toList());
    }

    /** Takes the profiles that these records left. */
    void add(List<JournalRecord> records) {
        put(records.stream()
                .flatMap(record -> profiles(record)
                        .map(cell -> row(
                                record.origin().board(), cell, record.origin().generation(), record.number())))
                .toList());
    }

    static Stream<Cell> profiles(JournalRecord record) {
        // A profile's cell starts with these bytes. Most records have none, and are not worth unpacking.
        return record.ownCells().contains("p\0\0")
                ? Cell.unpack(record.ownCells(), record.player()).stream()
                        .filter(cell -> cell.kind() == Cell.Kind.PROFILE)
                : Stream.empty();
    }

    private void put(List<ProfileTable.Row> rows) {
        // In key order, two instances wait for each other and do not deadlock.
        Chunks.of(
                        rows.stream()
                                .sorted(Comparator.comparingLong(ProfileTable.Row::board)
                                        .thenComparing(ProfileTable.Row::player))
                                .toList(),
                        ROWS_PER_STATEMENT)
                .forEach(table::put);
    }

    private static ProfileTable.Row row(long board, Cell cell, int generation, long number) {
        String profile = cell.value().isEmpty() ? null : Bytes.toText(cell.value());
        String nickname =
                profile == null ? null : Json.parse(profile).path("nickname").stringValue(null);
        return new ProfileTable.Row(
                board,
                Bytes.toText(cell.subject()),
                nickname == null ? null : fold(nickname),
                profile,
                generation,
                number);
    }

    /** Going through upper case makes 'ß' and 'SS' the same. A final sigma is not final in a prefix. */
    private static String fold(String nickname) {
        String folded = Normalizer.normalize(nickname, Normalizer.Form.NFKC)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT)
                .replace('ς', 'σ');
        return folded.substring(
                0, folded.offsetByCodePoints(0, Math.min(NICKNAME_LENGTH, folded.codePointCount(0, folded.length()))));
    }
}
