package leaderboard.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class GoalTest {
    @Test
    void aFlatteredFigureCanOnlyFallShort() {
        Goal goal = Goal.atLeast(4, 8);
        assertThat(goal.judge(5, false)).endsWith("| met");
        assertThat(goal.judge(9, false)).endsWith("| aim met");
        assertThat(goal.judge(9, true)).endsWith("| **no verdict**");
        assertThat(goal.judge(3, true)).endsWith("| **short**");
    }
}
