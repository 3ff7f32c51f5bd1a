package leaderboard.shard.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import leaderboard.core.board.Ban;
import leaderboard.core.period.Period;
import leaderboard.core.store.PeriodGone;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.LiveBoard;
import leaderboard.shard.OnRedis;
import org.junit.jupiter.api.Test;

class PlayerScriptsTest extends OnRedis {
    private final LiveBoard live = create("{'rateLimit':{'reads':2,'per':'PT1M'}}");
    private final LiveBans bans = live.bans();

    private LiveBans.Begun begin(boolean banning) {
        return bans.begin(
                Ban.Scope.BOARD, Map.of(ADA, Optional.of(Ban.UNEXPLAINED).filter(_ -> banning)));
    }

    @Test
    void banJoinsARepeatAndRefusesThePlayerUntilItsLiftingEnds() {
        LiveBans.Begun change = begin(true);
        assertThat(begin(true)).isEqualTo(change);
        LiveBans.Begun lifting = begin(false);
        bans.finish(change);
        assertThat(bans.list("", 10)).containsExactly(ADA);
        bans.finish(lifting);
        assertThat(bans.list("", 10)).isEmpty();
    }

    @Test
    void moveHidesRestoresAndRemovesButLeavesASealedPeriodAlone() {
        submit(live, "{'player':'ada','score':9}");
        bans.finish(begin(true));
        assertThat(ranking(live)).isEmpty();
        bans.finish(begin(false));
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
