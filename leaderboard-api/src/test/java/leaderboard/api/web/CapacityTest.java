package leaderboard.api.web;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import leaderboard.core.value.Problem;
import org.junit.jupiter.api.Test;

class CapacityTest {
    private static final long MIB = 1 << 20;

    private final Capacity capacity = new Capacity(64 << 10);

    @Test
    void filesLeaveHalfOfTheMemoryToOtherRequests() {
        try (var export = capacity.admit();
                var another = capacity.admit();
                var batch = capacity.admit()) {
            export.reserveForFile(6 * MIB);
            export.reserveForFile(1000 * MIB);
            assertThatThrownBy(() -> another.reserveForFile(MIB))
                    .hasFieldOrPropertyWithValue("code", Problem.Code.UNAVAILABLE);
            batch.reserve(32 * MIB);
            assertThatThrownBy(() -> batch.reserve(33 * MIB))
                    .hasFieldOrPropertyWithValue("code", Problem.Code.UNAVAILABLE);
        }
    }

    @Test
    void aRefusedFileGivesBackWhatItHeld() {
        try (var batch = capacity.admit();
                var export = capacity.admit()) {
            batch.reserve(64 * MIB);
            assertThatThrownBy(() -> export.reserveForFile(32 * MIB)).isInstanceOf(Problem.class);
        }
        try (var export = capacity.admit()) {
            assertThatCode(() -> export.reserveForFile(32 * MIB)).doesNotThrowAnyException();
        }
    }
}
