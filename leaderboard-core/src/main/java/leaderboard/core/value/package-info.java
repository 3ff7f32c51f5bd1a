/** Values that are checked once, where they are made, and the refusal that a bad one causes. */
@NullMarked
package leaderboard.core.value;

import org.jspecify.annotations.NullMarked;
