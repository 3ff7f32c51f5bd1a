package leaderboard.api.ranking;

class OneShardReadsTest extends ReadContract {
    OneShardReadsTest() {
        super(1, "open");
    }
}
