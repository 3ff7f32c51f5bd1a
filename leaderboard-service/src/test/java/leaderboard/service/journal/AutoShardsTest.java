package leaderboard.service.journal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AutoShardsTest {
    @ParameterizedTest(name = "{0} shards, {1} players and {2} masters to spread over: {3}")
    @CsvSource({
        "1,2000000,1,1",
        "1,2000001,1,2",
        "1,9000000,1,5",
        "10,20000001,1,15",
        "8,5,1,8",
        "1,5,3,3",
        "200,500000000,1,256"
    })
    void growsWithTheBoardAndNeverShrinks(int shards, long players, int masters, int wanted) {
        assertThat(AutoShards.wanted(shards, players, masters)).isEqualTo(wanted);
    }
}
