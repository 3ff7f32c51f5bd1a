package leaderboard.service.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
    private static final Sample CSV = Sample.of(Format.CSV);
    private static final Sample GOALS = CSV.on("{'subscores': [{'name': 'goalDiff', 'order': 'desc'}]}");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Total",
                "TOTAL:",
                "Grand Total",
                "Team A Total",
                "Sum of score",
                "Gesamtergebnis",
                "Summe",
                "Total général",
                "Totale complessivo",
                "Eindtotaal",
                "Suma końcowa",
                "Celkový součet",
                "Végösszeg",
                "Kaikki yhteensä",
                "Totalsumma",
                "Genel Toplam",
                "Γενικό Άθροισμα",
                "Общий итог",
                "ИТОГО",
                "Всього",
                "合计",
                "合 计",
                "总计",
                "總計",
                "一班 汇总",
                "合計",
                "総計",
                "합계",
                "총합계",
                "المجموع",
                "الإجمالي الكلي",
                "סה״כ",
                "ผลรวมทั้งหมด",
                "Tổng cộng",
                "Jumlah",
                "कुल योग",
                ""
            })
    void aRowOfTotalsIsRefusedUntilTheCallerChooses(String label) {
        String file = "player,score,at\na,10,2026-10-01\nb,20,2026-10-01\n" + label + ",30,\n";
        assertThatThrownBy(() -> CSV.dated().scores(file))
                .hasMessageStartingWith("Line 4, column 'player'")
                .hasMessageContaining("?totals=skip");
        Sample.Result result = CSV.dated().with("totals=skip").read(file);
        assertThat(result.scores()).containsExactly("a=10", "b=20");
        assertThat(result.skipped()).isEqualTo(1);
    }

    @Test
    void subtotalsAreFoundAtEveryLevel() {
        String file = "player,score\na,1\nb,2\nA Total,3\nNorth Total,3\nc,4\nB Total,4\nd,5\nC Total,5\n"
                + "South Total,9\nGrand Total,12";
        assertThat(CSV.with("totals=skip").scores(file)).containsExactly("a=1", "b=2", "c=4", "d=5");
    }

    @Test
    void aTotalMayStandFirst() {
        String file = "player,score\nTotal,30\na,10\nb,20\n";
        assertThatThrownBy(() -> CSV.scores(file)).hasMessageStartingWith("Line 2, column 'player': player 'Total'");
        assertThat(CSV.with("totals=skip").scores(file)).containsExactly("a=10", "b=20");
        assertThat(CSV.with("totals=keep").scores(file)).containsExactly("Total=30", "a=10", "b=20");
    }

    @Test
    void aPlayerWithOnlyTheNameOrOnlyTheSumKeepsTheirPlace() {
        assertThat(CSV.scores("player,score\nTotal,7\na,10\nb,20\nSumner,30\nSum Ting,5"))
                .containsExactly("Total=7", "a=10", "b=20", "Sumner=30", "Sum Ting=5");
        assertThatThrownBy(() -> CSV.scores("player,score\nTotal,0.0001\na,1"))
                .hasMessageStartingWith("Line 2, column 'score'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"Pell \",40\nPell,10", "\"Pell\",40\n\" Pell\",10", "\"Pell \",40\n\"Pell\u00A0\",10"})
    void namesThatDifferOnlyByEdgeSpacesAreNotMergedUnasked(String rows) {
        assertThatThrownBy(() -> CSV.scores("player,score\n" + rows)).hasMessageContainingAll("'Pell'", "?spaces=trim");
        assertThat(CSV.with("spaces=trim").scores("player,score\n" + rows)).containsExactly("Pell=40", "Pell=10");
    }

    @Test
    void paddedNamesWithNoTwinAreTrimmedAsFarAsTheyCanBeChecked() {
        assertThat(CSV.scores("player,score\n\"a \",1\n\"a \",2\nb ,3\nb,4"))
                .containsExactly("a=1", "a=2", "b=3", "b=4");
        String many = IntStream.range(0, 10_000)
                .mapToObj(i -> "\"p" + i + " \",1\n")
                .collect(Collectors.joining("", "player,score\n", ""));
        assertThat(CSV.scores(many)).hasSize(10_000);
        assertThatThrownBy(() -> CSV.scores(many + "\"last \",1")).hasMessageContaining("?spaces=trim");
    }

    @Test
    void rowsWithNoScoreAreCountedAndBlankOnesAreNot() {
        String file = "team,score,member\nowls,90,\n,,marla\n,,\n\n";
        Sample.Result members = CSV.with("player=team").read(file);
        assertThat(members.scores()).containsExactly("owls=90");
        assertThat(members.skipped()).isEqualTo(1);
        assertThat(members.ignored()).containsExactly("member");
        assertThatThrownBy(() -> CSV.with("player=team").read(file + "larks,,"))
                .hasMessageContaining("?emptyScores=skip");
        assertThat(CSV.with("player=team&emptyScores=skip")
                        .read(file + "larks,,")
                        .skipped())
                .isEqualTo(2);
        assertThatThrownBy(() -> CSV.with("player=team&emptyScores=skip").read(file + ",5,"))
                .hasMessageContaining("player is empty");
    }

    @Test
    void aSubscoreNeedsItsColumnUnlessTheFileIsSaidToHaveNone() {
        String file = "player,score,GD\na,9,7\n";
        assertThatThrownBy(() -> GOALS.rows(file)).hasMessageContaining("?subscores.goalDiff=HEADING");
        assertThat(GOALS.with("subscores.goalDiff=gd")
                        .rows(file)
                        .getFirst()
                        .extras()
                        .subscores())
                .isEqualTo(Map.of("goalDiff", new BigDecimal(7)));
        assertThat(GOALS.with("subscores.goalDiff=").read(file).ignored()).containsExactly("GD");
        assertThatThrownBy(() -> GOALS.with("subscores.goals=GD").rows(file))
                .hasMessageContaining("[subscores.goalDiff]");
        assertThatThrownBy(() -> GOALS.rows("player,score,Goal diff\na,1,1.5"))
                .hasMessageStartingWith("Line 2, column 'Goal diff': subscores.goalDiff '1.5' must be a whole");
    }

    @Test
    void aBlankTimeIsNotTheFastest() {
        Sample timed = CSV.on("{'subscores': [{'name': 'secs', 'order': 'asc'}]}");
        assertThatThrownBy(() -> timed.rows("player,score,secs\na,1,\n"))
                .hasMessageStartingWith("Line 2, column 'secs': subscores.secs is required");
    }

    @Test
    void componentsHaveTheirOwnHeadingsAndMayBeDurations() {
        Row row = CSV.on("{'unit': 'seconds', 'components': ['swim', 'run']}")
                .with("components.swim=Leg 1&components.run=Leg 2")
                .rows("player,score,Leg 1,Leg 2\na,1:01:05,20:00,41:05")
                .getFirst();
        assertThat(row.score()).isEqualTo(new BigDecimal(3665));
        assertThat(row.extras().components())
                .isEqualTo(Map.of("swim", new BigDecimal(1200), "run", new BigDecimal(2465)));
    }

    @Test
    void secondsAmongDurationsAreNotTakenForMilliseconds() {
        Sample laps = CSV.on("{'unit': 'milliseconds'}");
        assertThat(laps.scores("player,score\na,59000\nb,1:01")).containsExactly("a=59000", "b=61000");
        assertThatThrownBy(() -> laps.scores("player,score\na,59\nb,1:01")).hasMessageContaining("as in 0:59.5");
    }
}
