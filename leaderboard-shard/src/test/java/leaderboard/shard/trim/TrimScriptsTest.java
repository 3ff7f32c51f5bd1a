package leaderboard.shard.trim;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import leaderboard.core.order.Layout;
import leaderboard.core.store.Refusal;
import leaderboard.shard.LiveBoard;
import leaderboard.shard.OnRedis;
import leaderboard.shard.batch.Cost;
import org.junit.jupiter.api.Test;

class TrimScriptsTest extends OnRedis {
    private final LiveBoard live = create("{}");
    private final Layout layout = live.board().layout();

    @Test
    void leaseHasOneHolderUntilItIsGivenUp() {
        assertThat(lease("a", 60)).isTrue();
        assertThat(List.of(lease("b", 60), lease("b", 0), lease("a", 60), lease("a", 0), lease("b", 60)))
                .containsExactly(false, false, true, true, true);
    }

    @Test
    void trimTailUnranksButKeepsEntriesAndRefillRanksThemAgain() {
        fill(live, 5);
        assertThat(TrimTailScript.run(REDIS, shard(live), ALLTIME, layout.boundAfter(4), false))
                .isEqualTo(new TrimTailScript.Step(3, 0));
        submit(live, "{'player':'p1','score':1}", "{'player':'p2','score':10}");
        assertThat(ranking(live)).containsExactly("p2=12", "p5=5", "p4=4");
        assertThat(refill("token", TrimRefillScript.FIRST_CURSOR)).isEqualTo(TrimRefillScript.LAST_CURSOR);
        assertThat(ranking(live)).containsExactly("p2=12", "p5=5", "p4=4", "p3=3", "p1=2");
    }

    @Test
    void trimRefillIsStoppedByATrimInBetween() {
        fill(live, 3 * Cost.UPDATES_PER_STEP);
        TrimTailScript.run(REDIS, shard(live), ALLTIME, layout.boundAfter(1400), false);
        String cursor = refill("token", TrimRefillScript.FIRST_CURSOR);
        TrimTailScript.run(REDIS, shard(live), ALLTIME, layout.boundAfter(1450), false);
        assertRefused(Refusal.Reason.SUPERSEDED, () -> refill("token", cursor));
        assertThat(ranking(live)).hasSize(51);
    }

    @Test
    void trimZerosKeepsAnEntryWhoseComponentsOnlyAddUpToZero() {
        LiveBoard parts = create("{'components':['a','b']}");
        submit(
                parts,
                "{'player':'ada','score':0,'component':'a'}",
                "{'player':'bo','score':5,'component':'a'}",
                "{'player':'bo','score':-5,'component':'b'}");
        assertThat(TrimZerosScript.run(REDIS, shard(parts), ALLTIME, "")).isEqualTo(new TrimZerosScript.Step(1, ""));
        assertThat(ranking(parts)).containsExactly("bo=0");
    }

    private boolean lease(String holder, int seconds) {
        return LeaseScript.run(REDIS, live.board(), holder, Duration.ofSeconds(seconds));
    }

    private String refill(String token, String cursor) {
        return TrimRefillScript.run(REDIS, shard(live), ALLTIME, Layout.END, token, cursor);
    }
}
