package leaderboard.service.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import leaderboard.core.value.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvRowsTest {
    private static final Sample CSV = Sample.of(Format.CSV);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "player,score\nÉder,2.5\nbo,10",
                "\uFEFFPlayer,SCORE\r\nÉder,2.5\r\n\r\nbo,10\r\n,\r\n",
                "player,score\rÉder,2.5\rbo,10\r",
                "sep=;\nplayer;score\nÉder;2,5\nbo;10\n",
                "score\tnote\tplayer\n2.5\t\t\"Éder\"\n10\t\"a\tb\"\tbo\n",
                "\"Best\" of October, so far\n\nplayer, score\n \"Éder\" , 2.5\nbo,\u00A010\n",
                "player,score\nÉder,2.5,\nbo,10,\n",
                ",player,score,\"long\nnote\"\n0,Éder,2.5,\"a\nb\"\n1,bo,10\n"
            })
    void readsATableHoweverItWasSaved(String file) {
        assertThat(CSV.scores(file)).containsExactly("Éder=2.5", "bo=10");
    }

    @Test
    void aByteOrderMarkInsideTheFileIsPartOfTheId() {
        assertThat(CSV.scores("\uFEFFplayer,score\na,1\n\uFEFFa,2\na\uFEFF,3"))
                .containsExactly("a=1", "\uFEFFa=2", "a\uFEFF=3");
    }

    static Stream<Arguments> badFiles() {
        return Stream.of(
                arguments(
                        "Title\n\nplayer,score,note\na,1,\"x\ny\"\r\n\nb,ten\n", "Line 7, column 'score': score must"),
                arguments("player,score\na,1,5\n", "Line 2: the row has 3 cells under 2 headings"),
                arguments("player,score,\na,1,5\n", "Line 2: the row has 3 cells"),
                arguments("player,score,note\na,1,234,\n", "Line 2: the row has 4 cells"),
                arguments("player,score\na\n", "Line 2, column 'score': score is empty"),
                arguments("player,score\na,0.0001\n", "Line 2, column 'score': score '0.0001' has more than 3"),
                arguments("player,score\na,2000000000\n", "Line 2, column 'score': score 2000000000 is above"),
                arguments("player,score\n#N/A,1\n", "player '#N/A' is a spreadsheet's error value"),
                arguments("a,1\n", "?columns=player,score"),
                arguments("player,score,at\na,1,2027-01-01\n", "Line 2, column 'at': at 2027-01-01T05:00:00Z is more"),
                arguments("player,score,Score\n", "Line 1: the heading 'score' is over both column 2 and column 3"),
                arguments("player,score\na,1\nPlayer,Score\n", "Line 3: the headings are repeated"),
                arguments("a,1\nplayer,score\nz,2\n", "'a,1' looks like a score, but is above the headings on line 2"),
                arguments("player,score\na,1\nb,2\nTotal,3\n", "Line 4, column 'player': player 'Total' has the sum"),
                arguments("player,score,note\na,1,\"x\nb,2,y\n", "Line 2: a quote opens a cell and is never closed"),
                arguments("player,score\na,1\n\"b\"c,2\n", "Line 3: a quoted cell goes on after its closing quote"),
                arguments("player,score\n7.65612E+16,1\n", "Line 2, column 'player': player '7.65612E+16' looks like"),
                arguments("player,score\n'=a,1\n", "?escaped=true"),
                arguments("name;points\na;1\n", "line 1 has '[name, points]'"),
                arguments("", "the file is empty"));
    }

    @ParameterizedTest
    @MethodSource("badFiles")
    void namesThePlaceAndTheCause(String file, String message) {
        assertThatThrownBy(() -> CSV.scores(file))
                .hasMessageContaining(message)
                .hasFieldOrPropertyWithValue("code", Problem.Code.INVALID_REQUEST);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ISO-8859-1", "UTF-16", "UTF-16LE"})
    void refusesOtherEncodings(String charset) {
        byte[] file = "player,score\nbo,1\nÉder,2\n".getBytes(Charset.forName(charset));
        assertThatThrownBy(() -> CSV.rows(new ByteArrayInputStream(file)))
                .hasMessageContaining(charset.startsWith("ISO") ? "Line 3, column 'player'" : "top of the file")
                .hasMessageContaining("not UTF-8")
                .hasMessageContaining("charset=");
    }

    @ParameterizedTest
    @CsvSource({"GBK, 谢平", "Shift_JIS, ソ表", "windows-1252, Éder€", "UTF-16, Éder😀", "x-UTF-16LE-BOM, Éder"})
    void readsTheStatedCharset(Charset charset, String player) {
        byte[] file = ("player,score\n" + player + ",98").getBytes(charset);
        assertThat(CSV.in(charset).scores(file)).containsExactly(player + "=98");
    }

    @Test
    void refusesAByteThatTheStatedCharsetLacks() {
        byte[] file = "player,score\na\u0081,1".getBytes(StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> CSV.in(Charset.forName("windows-1252")).scores(file))
                .hasMessageStartingWith("Line 2, column 'player': the file is not windows-1252");
    }

    @Test
    void givenColumnsStandInForHeadings() {
        assertThat(CSV.with("columns=player,score").scores("\na,12\nb,7")).containsExactly("a=12", "b=7");
        assertThat(CSV.with("columns=,score,player,").scores("1;2,5;a;x\n2;7;b;y"))
                .containsExactly("a=2.5", "b=7");
        assertThatThrownBy(() -> CSV.with("columns=player,score").scores("a;2,5"))
                .hasMessageContaining("?separator=semicolon");
        assertThat(CSV.with("columns=player,score&separator=semicolon").scores("a;2,5"))
                .containsExactly("a=2.5");
        assertThatThrownBy(() -> CSV.with("columns=player,score").scores("a,1,x"))
                .hasMessageStartingWith("Line 1: the row has 3 cells");
        assertThatThrownBy(() -> CSV.with("columns=name,score").scores("a,1"))
                .hasMessageContaining("columns must name");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x", ",", "\n"})
    void stopsInARowThatNeverEnds(String filler) {
        String head = "player,score\na,1\n" + (filler.equals("\n") ? "\"" : "");
        assertThatThrownBy(() -> CSV.rows(Sample.endless(head, filler)))
                .hasMessageStartingWith("Line 3: a row may have")
                .hasFieldOrPropertyWithValue("code", Problem.Code.TOO_LARGE);
    }

    @Test
    void everyRowNeedsATimeUnlessOnlyAlltimeIsWritten() {
        assertThatThrownBy(() -> CSV.dated().rows("player,score\n")).hasMessageContaining("?cadences=alltime");
        assertThatThrownBy(() -> CSV.dated().rows("player,score,at\na,1,2026-10-10\nb,1,\n"))
                .hasMessageStartingWith("Line 3, column 'at': at is missing");
    }

    @Test
    void aMappedHeadingMustExistAndNamesItsColumn() {
        Sample mapped = CSV.dated().with("score=points&at=day");
        assertThatThrownBy(() -> mapped.rows("player,points,at\n")).hasMessageContaining("at names the column 'day'");
        assertThatThrownBy(() -> mapped.rows("player,Points,day,score\na,x,2026-10-10,1\n"))
                .hasMessageStartingWith("Line 2, column 'Points'");
    }

    @Test
    void anyTableReadsBackUnderAnySeparatorOrderAndLineEnd() {
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            String separator = pick(random, ",", ";", "\t");
            String lineEnd = pick(random, "\n", "\r\n", "\r");
            List<Integer> order = new ArrayList<>(List.of(0, 1, 2));
            Collections.shuffle(order, random);
            List<List<String>> table = new ArrayList<>(List.of(List.of("Player", "score", "note")));
            List<String> expected = new ArrayList<>();
            for (int row = random.nextInt(800); row > 0; row--) {
                String player = "p" + pick(random, ",", ";", "\"", " ", "😀", "é", "#") + row;
                String score = (random.nextInt(2000) - 1000) + pick(random, "", ".5", ".25");
                expected.add(player + "=" + score);
                String cell = separator.equals(",") ? score : score.replace(".", pick(random, ".", ","));
                table.add(List.of(player, cell, pick(random, "", "a\nb", "\t", "\"")));
            }
            String file = table.stream()
                    .map(row -> order.stream().map(i -> quoted(row.get(i))).collect(Collectors.joining(separator)))
                    .collect(Collectors.joining(lineEnd.repeat(1 + random.nextInt(2))));
            assertThat(CSV.scores(file)).as("round %d", round).isEqualTo(expected);
        }
    }

    private static String quoted(String cell) {
        return cell.matches("[\\w.-]*") ? cell : '"' + cell.replace("\"", "\"\"") + '"';
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
