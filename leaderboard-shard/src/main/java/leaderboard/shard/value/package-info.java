/** Values that are checked once, where they are made, and the refusal that a bad one causes. */
@NullMarked
package leaderboard.shard.value;

import org.jspecify.annotations.NullMarked;
