/** Explaining and undoing scores: lists of submissions, voids and amendments. */
@NullMarked
package leaderboard.service.correction;

import org.jspecify.annotations.NullMarked;
