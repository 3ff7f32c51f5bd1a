package leaderboard.core.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import leaderboard.core.value.Json;
import leaderboard.core.value.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class DefinitionJsonTest {
    @Test
    void defaultsAreFilledIn() {
        JsonNode written = DefinitionJson.write("b", parse("{}"));
        json("{'id':'b','order':'desc','decimals':0,'tieBreak':'reached','timeZone':'UTC','dayStartsAt':'00:00','weekStartsOn':'monday','shards':'auto','operator':'increment','lateWindow':'PT1H','dedupeWindow':'P1D','topCacheFor':'PT0S'}")
                .properties()
                .forEach(field -> assertThat(written.get(field.getKey()))
                        .hasToString(field.getValue().toString()));
        assertThat(written.get("cadences").propertyNames()).containsExactly("alltime", "daily", "weekly", "monthly");
    }

    @ParameterizedTest
    @CsvSource({
        "minutely,PT0S",
        "hourly,P2D",
        "daily,P7D",
        "weekly,P14D",
        "monthly,forever",
        "yearly,forever",
        "alltime,forever"
    })
    void eachCadenceHasItsOwnKeep(String cadence, String keep) {
        JsonNode written = DefinitionJson.write("b", parse("{'cadences':{'" + cadence + "':{}}}"));
        assertThat(written.at("/cadences/" + cadence + "/keep").asString()).isEqualTo(keep);
    }

    @Test
    void everySettingSurvivesBeingWrittenAndRead() {
        Definition definition = parse("""
                {'order':'asc','operator':'best','decimals':3,'subscores':[{'name':'a','order':'desc'}],'tieBreak':'given',
                 'timeZone':'Asia/Kathmandu','dayStartsAt':'04:30','weekStartsOn':'sunday','shards':256,'minScore':-0.001,
                 'maxScore':1000,'lateWindow':'P40000D','dedupeWindow':'PT90M','topCacheFor':'PT0.25S',
                 'rateLimit':{'submissions':5,'reads':6,'per':'PT1M'},
                 'cadences':{'season':{'keep':'P1DT1S','reviewWindow':'PT5M','maxRanked':7,'dropZeroScores':true,
                   'rewards':[{'name':'gold','toRank':3},{'name':'silver','topPercent':0.5}],
                   'seasons':[{'name':'s1','from':'2026-01-01T00:00:00.000001+05:45','to':'2026-02-01T00:00:00Z'}]}}}""");
        assertThat(parse(DefinitionJson.write("b", definition).toString())).isEqualTo(definition);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'order':'asc'}                                    | operator
            {'order':'up'}                                     | order
            {'decimals':10}                                    | decimals
            {'shards':0}                                       | shards
            {'shards':257}                                     | shards
            {'shards':1.5}                                     | shards
            {'shards':'3'}                                     | shards
            {'shard':3}                                        | shard
            {'id':'other'}                                     | id
            {'timeZone':'Mars/Olympus'}                        | timeZone
            {'dayStartsAt':'24:00'}                            | dayStartsAt
            {'minScore':2,'maxScore':1}                        | minScore
            {'lateWindow':'-PT1S'}                             | lateWindow
            {'lateWindow':'P1M'}                               | lateWindow
            {'lateWindow':'P99999999999999D'}                  | lateWindow
            {'components':['a','a']}                           | components
            {'components':['a'],'subscores':[{'name':'b'}]}    | components
            {'components':['a\\"b']}                           | components
            {'rateLimit':{'submissions':1,'per':'PT0S'}}       | per
            {'cadences':{}}                                    | cadences
            {'cadences':{'often':{}}}                          | often
            {'cadences':{'daily':{'maxRanked':0}}}             | maxRanked
            {'cadences':{'daily':{'rewards':[{'name':'a'}]}}}  | rewards
            {'cadences':{'daily':{'seasons':[]}}}              | seasons
            """)
    void aBadSettingIsNamed(String definition, String named) {
        assertThatThrownBy(() -> parse(definition)).isInstanceOf(Problem.class).hasMessageContaining(named);
    }

    @ParameterizedTest
    @CsvSource({"b,02,04", "a,03,04", "b,05,05", "previous,03,04"})
    void seasonsAreDistinctAndDoNotOverlap(String name, String from, String to) {
        String season = "{'name':'%s','from':'2026-%s-01T00:00:00Z','to':'2026-%s-01T00:00:00Z'}";
        String seasons = season.formatted("a", "01", "03") + "," + season.formatted(name, from, to);
        assertThatThrownBy(() -> parse("{'cadences':{'season':{'seasons':[" + seasons + "]}}}"))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("season");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'order':'asc'",
                "'decimals':1",
                "'subscores':[{'name':'a'}]",
                "'components':['a']",
                "'tieBreak':'joined'",
                "'timeZone':'Asia/Tokyo'",
                "'dayStartsAt':'01:00'",
                "'weekStartsOn':'friday'"
            })
    void aFixedSettingCannotBePatched(String change) {
        Definition definition = parse("{}");
        assertThatThrownBy(() -> DefinitionJson.patch("b", definition, json("{" + change + "}")))
                .isInstanceOfSatisfying(
                        Problem.class, problem -> assertThat(problem.code()).isEqualTo(Problem.Code.BOARD_CONFLICT));
    }

    private static Definition parse(String text) {
        return DefinitionJson.parse("b", json(text));
    }

    private static JsonNode json(String text) {
        return Json.parse(text.replace('\'', '"'));
    }
}
