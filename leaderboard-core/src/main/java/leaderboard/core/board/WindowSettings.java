package leaderboard.core.board;

import java.time.Duration;
import java.util.List;
import leaderboard.core.period.RollingWindow;
import leaderboard.core.value.Field;
import leaderboard.core.value.Times;
import tools.jackson.databind.node.ArrayNode;

/** Reads and writes the {@code windows} of the rolling cadence. */
final class WindowSettings {
    private static final int MAX_WINDOWS = 4;
    private static final Duration LONGEST = Duration.ofDays(3660);

    private WindowSettings() {}

    static List<RollingWindow> parse(Field field) {
        List<RollingWindow> windows = field.list(MAX_WINDOWS, WindowSettings::window);
        field.expect(!windows.isEmpty(), "a list of at least one window");
        Names.requireDistinct(
                field.path(), windows.stream().map(RollingWindow::name).toList());
        return windows;
    }

    private static RollingWindow window(Field field) {
        field.only(List.of("name", "length", "step"));
        String name = Names.part(field.get("name"), "previous");
        Duration length = field.get("length").duration();
        Duration step = field.get("step").duration();
        field.get("step")
                .expect(step.toSeconds() >= 1 && step.toNanosPart() == 0, "a whole number of seconds, from PT1S");
        field.get("length").expect(length.compareTo(LONGEST) <= 0, "at most " + Times.format(LONGEST));
        long steps = length.dividedBy(step);
        field.get("length")
                .expect(
                        steps >= 2
                                && steps <= RollingWindow.MAX_STEPS
                                && step.multipliedBy(steps).equals(length),
                        "2 to " + RollingWindow.MAX_STEPS + " whole steps of " + Times.format(step));
        return new RollingWindow(name, length, step);
    }

    static void write(List<RollingWindow> windows, ArrayNode json) {
        windows.forEach(window -> json.addObject()
                .put("name", window.name())
                .put("length", Times.format(window.length()))
                .put("step", Times.format(window.step())));
    }
}
