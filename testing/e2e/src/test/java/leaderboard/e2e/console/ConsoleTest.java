package leaderboard.e2e.console;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.io.TempDir;

/** The console of the packaged jar, as staff use it. The checks are nested here so that they share one {@link Stack}. */
class ConsoleTest {
    @BeforeAll
    static void start(@TempDir Path files) throws IOException {
        Checks.stack = new Stack(files);
        // The browsers start while the service does.
        for (Engine engine : Engine.values()) {
            Checks.stack.browser(engine);
        }
        Checks.stack.service.awaitReady();
        for (Engine engine : Engine.values()) {
            Checks.stack.browser(engine).load(Checks.stack.service.url());
        }
    }

    @AfterAll
    static void stop() {
        Checks.stack.close();
    }

    @Nested
    class AccessTest extends AccessChecks {}

    @Nested
    class RefreshTest extends RefreshChecks {}

    @Nested
    class StandingsTest extends StandingsChecks {}

    @Nested
    class PlayerTest extends PlayerChecks {}

    @Nested
    class BanTest extends BanChecks {}

    @Nested
    class SettingsTest extends SettingsChecks {}

    @Nested
    class PeriodTest extends PeriodChecks {}

    @Nested
    class ImportTest extends ImportChecks {}

    @Nested
    class LayoutTest extends LayoutChecks {}
}
