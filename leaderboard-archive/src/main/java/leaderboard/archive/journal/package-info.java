/** The journal and the snapshots, from which Redis can be rebuilt, and what instances need to agree on that work. */
@NullMarked
package leaderboard.archive.journal;

import org.jspecify.annotations.NullMarked;
