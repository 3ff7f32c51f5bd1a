package leaderboard.service.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import leaderboard.core.board.Board;
import leaderboard.core.board.DefinitionJson;
import leaderboard.core.value.Json;
import leaderboard.core.value.Times;
import leaderboard.testkit.SteppedClock;

/** Runs files through the checks of an import. */
record Sample(Format format, Board board, String query, Charset charset) {
    static final Board BOARD = board("""
            {"decimals": 3, "timeZone": "Europe/Berlin", "dayStartsAt": "06:00", "maxScore": 1000000000}""");

    private static final Clock CLOCK = SteppedClock.at("2026-12-01T00:00:00Z");

    record Result(List<Row> rows, long skipped, List<String> ignored) {
        /** Each row as {@code player=score}. */
        List<String> scores() {
            return rows.stream()
                    .map(row -> row.player() + "="
                            + row.score().stripTrailingZeros().toPlainString())
                    .toList();
        }
    }

    static Sample of(Format format) {
        return new Sample(format, BOARD, "operator=set&cadences=alltime", UTF_8);
    }

    /** The definition may be written with single quotes. */
    static Board board(String definition) {
        return new Board(
                "b",
                1,
                1,
                DefinitionJson.parse("b", Json.parse(definition.replace('\'', '"'))),
                Board.Condition.NORMAL);
    }

    Sample on(String definition) {
        return new Sample(format, board(definition), query, charset);
    }

    Sample with(String parameters) {
        return new Sample(format, board, query + "&" + parameters, charset);
    }

    /** Writes to every cadence. */
    Sample dated() {
        return new Sample(format, board, query.replace("&cadences=alltime", ""), charset);
    }

    Sample in(Charset stated) {
        return new Sample(format, board, query, stated);
    }

    /** The file is a string, bytes or a stream. */
    Result read(Object file) {
        Map<String, String> parameters = new HashMap<>();
        for (String pair : query.split("&", -1)) {
            parameters.put(pair.split("=", 2)[0], pair.split("=", 2)[1]);
        }
        var options = ImportOptions.parse(new Parameters(parameters), format, charset, board, Times.now(CLOCK));
        InputStream body = switch (file) {
            case String text -> new ByteArrayInputStream(text.getBytes(UTF_8));
            case byte[] bytes -> new ByteArrayInputStream(bytes);
            default -> (InputStream) file;
        };
        try (Upload upload = new Upload(body, charset);
                CheckedRows checked = new CheckedRows(board, options, CLOCK)) {
            RowReader reader = checked.read(upload);
            List<Row> rows = new ArrayList<>();
            checked.forEach((row, _) -> rows.add(row));
            return new Result(rows, checked.skipped(), reader.ignoredColumns());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<Row> rows(Object file) {
        return read(file).rows();
    }

    List<String> scores(Object file) {
        return read(file).scores();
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
