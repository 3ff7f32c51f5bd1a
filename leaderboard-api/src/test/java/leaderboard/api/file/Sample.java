package leaderboard.api.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import leaderboard.shard.board.Board;
import leaderboard.shard.board.DefinitionJson;
import leaderboard.shard.board.Operator;
import leaderboard.shard.period.Cadence;
import leaderboard.shard.value.Json;
import leaderboard.testkit.SteppedClock;

/** Runs files through the checks of an import. */
final class Sample {
    static final ImportOptions ALLTIME =
            new ImportOptions(Operator.SET, Set.of(Cadence.ALLTIME), Map.of(), null, null, null);
    static final ImportOptions DATED = new ImportOptions(Operator.SET, null, Map.of(), null, null, null);
    static final Board BOARD = board("""
            {"decimals": 3, "timeZone": "Europe/Berlin", "dayStartsAt": "06:00", "maxScore": 1000000000,
             "subscores": [{"name": "wins", "order": "desc"}]}""");

    private Sample() {}

    static Board board(String definition) {
        return new Board("b", 1, 1, DefinitionJson.parse("b", Json.parse(definition)), Board.Condition.NORMAL);
    }

    static List<Row> read(Format format, ImportOptions options, InputStream file) {
        List<Row> rows = new ArrayList<>();
        try (Upload upload = new Upload(file, "")) {
            new FileCheck(BOARD, format, options, SteppedClock.at("2026-12-01T00:00:00Z")).read(upload, rows::add);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return rows;
    }

    static List<Row> read(Format format, ImportOptions options, String file) {
        return read(format, options, new ByteArrayInputStream(file.getBytes(UTF_8)));
    }

    /** Each row as {@code player=score}. */
    static List<String> scores(Format format, String file) {
        return read(format, ALLTIME, file).stream()
                .map(row ->
                        row.player() + "=" + row.score().stripTrailingZeros().toPlainString())
                .toList();
    }

    /** A file that repeats its tail without end. */
    static InputStream endless(String head, String tail) {
        return new InputStream() {
            private long position;

            @Override
            public int read() {
                long at = position++;
                return at < head.length() ? head.charAt((int) at) : tail.charAt((int) (at % tail.length()));
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
                for (int i = 0; i < length; i++) {
                    buffer[offset + i] = (byte) read();
                }
                return length;
            }
        };
    }
}
