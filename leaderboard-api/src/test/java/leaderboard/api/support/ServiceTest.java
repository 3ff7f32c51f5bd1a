package leaderboard.api.support;

import java.time.Instant;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Starts each test at noon UTC on 10 March of a fresh year, and deletes its boards afterwards. */
public abstract class ServiceTest {
    protected int year;

    @BeforeEach
    void startInAFreshYear() {
        year = App.nextYear();
    }

    @AfterEach
    void deleteBoards() {
        TestBoard.deleteAll();
    }

    /** Puts the test's year in place of each {@code YYYY}. */
    protected String dated(String text) {
        return text.replace("YYYY", Integer.toString(year));
    }

    /** Moves the clock on to a time in UTC of the test's year, such as {@code 03-11T00:00:00}. */
    protected void moveTo(String time) {
        App.CLOCK.set(Instant.parse(year + "-" + time + "Z"));
    }
}
