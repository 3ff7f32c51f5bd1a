package leaderboard.shard.read;

import leaderboard.core.value.PlayerId;

/** Asks the shards to count their members before an anchor, which is a place in the order, and for the rows beside it. */
sealed interface Probe {
    static AtBound at(String bound, int before, int after) {
        return new AtBound(bound, before, after, AtBound.NO_SHARD);
    }

    /** How many rows it asks for, from all shards together. */
    long rows();

    /** Whether a run of the script on the shards from {@code first} up to {@code end} has to answer it. */
    boolean concerns(int first, int end);

    /**
     * The shards' margins add many rows to a short window. A row takes far less time than a count but costs as much
     * here, which keeps a reply near 64 KB: Redis holds back the rest of a longer one until it has run the next pipeline.
     */
    default int cost(int shards) {
        return shards + (rows() == 0 ? 0 : (int) Math.min(2 * rows() + 5L * shards, rows() + 16L * shards));
    }

    /** A probe for a number of rows before its anchor, and a number from it on. */
    sealed interface Around extends Probe {
        int before();

        int after();

        /** For another try, after some shard's share of the rows ran out. */
        Around doubled();

        @Override
        default long rows() {
            return (long) before() + after();
        }
    }

    /** A probe whose anchor is a member, which one shard has to find. */
    sealed interface InShard extends Probe {
        int shard();

        /** What the other shards are asked once that one has found the member. */
        AtBound forOtherShards(String member);

        @Override
        default boolean concerns(int first, int end) {
            return shard() >= first && shard() < end;
        }
    }

    /** The anchor is a bound. The {@code answered} shard, if there is one, is not asked again. */
    record AtBound(String bound, int before, int after, int answered) implements Around {
        private static final int NO_SHARD = -1;

        @Override
        public boolean concerns(int first, int end) {
            return answered < first || answered >= end;
        }

        @Override
        public Around doubled() {
            return new AtBound(bound, 2 * before, 2 * after, answered);
        }
    }

    /** The anchor is a player's member. */
    record AtPlayer(int shard, PlayerId player, int before, int after) implements Around, InShard {
        @Override
        public Around doubled() {
            return new AtPlayer(shard, player, 2 * before, 2 * after);
        }

        @Override
        public AtBound forOtherShards(String member) {
            return new AtBound(member, before, after, shard);
        }
    }

    /** Asks only for a player's member, and has nothing counted. */
    record EntryOf(int shard, PlayerId player) implements Probe {
        @Override
        public long rows() {
            return 0;
        }

        @Override
        public boolean concerns(int first, int end) {
            return shard >= first && shard < end;
        }
    }

    /** The anchor is the member at an index of a shard. It brings the page's rows if it turns out to be near them. */
    record AtIndex(int shard, long index, Page page) implements InShard {
        @Override
        public long rows() {
            return page.to - page.from;
        }

        @Override
        public AtBound forOtherShards(String member) {
            return new AtBound(member, 0, 0, shard);
        }
    }

    /** The positions {@code from} up to {@code to}, and the first and last that count as near them. */
    record Page(long from, long to, long nearFrom, long nearTo) {
        /** Nothing is near it, so a probe for it brings no rows. */
        static final Page NONE = new Page(0, 0, 0, -1);

        boolean isNear(long position) {
            return position >= nearFrom && position <= nearTo;
        }
    }
}
