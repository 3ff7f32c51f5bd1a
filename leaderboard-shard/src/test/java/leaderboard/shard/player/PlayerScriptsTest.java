package leaderboard.shard.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import leaderboard.core.period.Period;
import leaderboard.core.store.PeriodGone;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.LiveBoard;
import leaderboard.shard.OnRedis;
import org.junit.jupiter.api.Test;

class PlayerScriptsTest extends OnRedis {
    private final LiveBoard live = create("{'rateLimit':{'reads':2,'per':'PT1M'}}");
    private final Moderation moderation = live.moderation();

    @Test
    void banJoinsARepeatAndRefusesThePlayerUntilItsLiftingEnds() {
        String change = moderation.begin(ADA, true);
        assertThat(moderation.begin(ADA, true)).isEqualTo(change);
        String lifting = moderation.begin(ADA, false);
        moderation.finish(ADA, change);
        assertThat(moderation.bans("", 10)).containsExactly(ADA);
        moderation.finish(ADA, lifting);
        assertThat(moderation.bans("", 10)).isEmpty();
    }

    @Test
    void moveHidesRestoresAndRemovesButLeavesASealedPeriodAlone() {
        submit(live, "{'player':'ada','score':9}");
        moderation.finish(ADA, moderation.begin(ADA, true));
        assertThat(ranking(live)).isEmpty();
        moderation.finish(ADA, moderation.begin(ADA, false));
        assertThat(ranking(live)).containsExactly("ada=9");

        Period today = live.board().period("daily", now());
        live.sealer().seal(ALLTIME, now());
        assertThat(MoveScript.remove(REDIS, shard(live), List.of(ALLTIME, today), ADA))
                .containsExactly(MoveScript.Result.KEPT, MoveScript.Result.DONE);
        assertThat(ranking(live)).containsExactly("ada=9");
        assertThat(live.standings(today).summary().total()).isZero();
    }

    @Test
    void profileStoresTextWhichLookupFindsAndForgetDeletes() {
        live.profiles().put(ADA, "{\"name\":\"Éder\"}");
        assertThat(live.profiles().get(List.of(PlayerId.parse("bo"), ADA)))
                .isEqualTo(Map.of(ADA, "{\"name\":\"Éder\"}"));
        live.readLimiter().count(ADA);
        live.profiles().delete(ADA);
        assertThat(live.profiles().get(List.of(ADA))).isEmpty();
        assertThat(REDIS.commands().hashScan(shard(live).limits(), "*ada")).isNotEmpty();
        live.profiles().erase(ADA);
        assertThat(REDIS.commands().hashScan(shard(live).limits(), "*ada")).isEmpty();
    }

    @Test
    void lookupSendsTheReaderOfAPeriodThatHasLeftToTheArchive() {
        live.periods().drop(ALLTIME, true);
        assertThatThrownBy(() -> live.standings(ALLTIME).entries(List.of(ADA))).isInstanceOf(PeriodGone.class);
    }

    @Test
    void limitCountsEachViewerInEachWindow() {
        PlayerId bo = PlayerId.parse("bo");
        assertThat(batchers.run(new LimitScript(shard(live), clock), List.of(ADA, ADA, bo, ADA), 4))
                .containsExactly(true, true, true, false);
        clock.set(clock.instant().plusSeconds(60));
        assertThat(live.readLimiter().count(ADA)).isTrue();
    }
}
