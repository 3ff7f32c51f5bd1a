package leaderboard.shard.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.LiveBoard;
import leaderboard.shard.OnRedis;
import leaderboard.shard.key.ShardRouter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadScriptsTest extends OnRedis {
    private final LiveBoard live = create("{'shards':4}");

    /** A cluster gets one run of the script for each shard, which a single server can be sent too. */
    @ParameterizedTest(name = "one run for each shard: {0}")
    @ValueSource(booleans = {false, true})
    void readCountsAndFetchesAroundEachKindOfAnchor(boolean apart) {
        fill(live, 100);
        Prober prober = new Prober(batchers, new ReadScript(live.board(), ALLTIME, false, apart), "");
        PlayerId player = PlayerId.parse("p60");
        int shard = ShardRouter.shardOf(player, 4);

        for (Probe probe : List.of(
                Probe.at(live.board().layout().boundBefore(60), 8, 8), new Probe.AtPlayer(shard, player, 8, 8))) {
            ShardReplies replies = prober.read(probe);
            assertThat(replies.position()).isEqualTo(40);
            assertThat(shown(replies.merge(1, 2).all())).containsExactly("p61=61", "p60=60", "p59=59");
        }
        long index = prober.read(new Probe.AtPlayer(shard, player, 0, 0)).counts()[shard];
        ShardReplies far = prober.read(new Probe.AtIndex(shard, index, Probe.Page.NONE));
        assertThat(far.anchor().player()).isEqualTo(player);
        assertThat(far.hasRows()).isFalse();
        if (!apart) {
            ShardReplies near = prober.read(new Probe.AtIndex(shard, index, new Probe.Page(32, 48, 30, 50)));
            assertThat(shown(near.merge(1, 1).all())).containsExactly("p61=61", "p60=60");
        }

        ShardReplies absent = prober.read(new Probe.AtPlayer(0, ADA, 1, 1));
        assertThat(absent.anchor()).isNull();
        assertThat(absent.sum(ShardState::players)).isEqualTo(100);
    }

    @Test
    void readIsRefusedWhenTheBoardHasChanged() {
        publish(live.board().next());
        assertRefused(Refusal.Reason.STALE, () -> ranking(live));
    }

    @Test
    void scanGivesTheEntriesFromABoundOnWithTheirMetadataUnderAnyVersion() {
        fill(live, 5);
        submit(live, "{'player':'ada','score':2,'operator':'set','metadata':{'m':1}}");
        publish(live.board().next());
        List<String> found = new ArrayList<>();
        live.standings(ALLTIME)
                .scan(
                        live.board().layout().boundBefore(2),
                        true,
                        (entry, metadata) -> found.add(entry.player() + " " + metadata));
        assertThat(found).containsExactlyInAnyOrder("ada {\"m\":1}", "p2 null", "p1 null");
    }
}
