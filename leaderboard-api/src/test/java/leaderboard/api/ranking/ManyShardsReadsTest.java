package leaderboard.api.ranking;

class ManyShardsReadsTest extends ReadContract {
    ManyShardsReadsTest() {
        super(13, "open");
    }
}
