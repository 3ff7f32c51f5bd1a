package leaderboard.e2e.console;

import java.nio.file.Path;
import java.util.Map;
import java.util.logging.Level;
import leaderboard.testkit.Programs;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The installed browsers, headless. Naming each driver keeps Selenium from downloading one. */
enum Engine {
    CHROMIUM,
    FIREFOX;

    RemoteWebDriver start(Path downloads) {
        return this == CHROMIUM ? chromium(downloads) : firefox();
    }

    private static RemoteWebDriver chromium(Path downloads) {
        var options = new ChromeOptions()
                .setBinary(Programs.find("chromium", "chromium-browser", "google-chrome")
                        .toFile())
                .addArguments(
                        "--headless", "--window-size=1280,1000", "--disable-gpu", "--disable-quic", "--no-first-run")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync")
                .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        if (System.getProperty("user.name").equals("root")) {
            // Chromium's sandbox refuses to run as root.
            options.addArguments("--no-sandbox");
        }
        options.setCapability(ChromeOptions.LOGGING_PREFS, Map.of(LogType.BROWSER, Level.WARNING.getName()));
        var service = new ChromeDriverService.Builder()
                .usingDriverExecutable(Programs.find("chromedriver").toFile())
                .build();
        return new ChromeDriver(service, options);
    }

    private static RemoteWebDriver firefox() {
        var options = new FirefoxOptions()
                .setBinary(Programs.find("firefox", "firefox-esr"))
                .addArguments("-headless", "--width=1280", "--height=1000")
                .addPreference("network.proxy.type", 0);
        var service = new GeckoDriverService.Builder()
                .usingDriverExecutable(Programs.find("geckodriver").toFile())
                .build();
        return new FirefoxDriver(service, options);
    }
}
