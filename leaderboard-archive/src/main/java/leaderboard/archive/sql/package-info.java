/** The MyBatis mappers and their rows. The SQL is in the XML files of the same names. */
@NullMarked
package leaderboard.archive.sql;

import org.jspecify.annotations.NullMarked;
