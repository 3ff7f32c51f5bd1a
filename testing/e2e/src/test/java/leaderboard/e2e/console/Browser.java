package leaderboard.e2e.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import leaderboard.testkit.Programs;
import org.awaitility.core.ConditionFactory;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The installed Chromium, headless. Each step retries until it succeeds, because the console redraws by itself. */
final class Browser implements AutoCloseable {
    private static final String TEXTS = """
            return [...document.querySelectorAll(arguments[0])]
                .map((element) => element.innerText.replace(/[\\t\\n]+/g, ' ').trim())
            """;

    private final ChromeDriver driver;

    Browser(Path downloads) {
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
        // Naming the driver keeps Selenium from downloading one.
        var service = new ChromeDriverService.Builder()
                .usingDriverExecutable(Programs.find("chromedriver").toFile())
                .build();
        driver = new ChromeDriver(service, options);
    }

    static ConditionFactory soon() {
        return await().atMost(Duration.ofSeconds(20))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50))
                .ignoreExceptionsInstanceOf(WebDriverException.class);
    }

    /** Loads the address afresh, even if only its fragment differs from the current one. */
    void open(String url) {
        driver.get("about:blank");
        driver.get(url);
    }

    void click(String label) {
        var control = By.xpath(
                "//*[self::a or self::button or self::option][.='%1$s' or @aria-label='%1$s']".formatted(label));
        soon().untilAsserted(() -> driver.findElement(control).click());
    }

    /** Replaces the text of the input with this name. */
    void fill(String name, String text) {
        soon().untilAsserted(() -> {
            WebElement input = driver.findElement(By.name(name));
            input.clear();
            input.sendKeys(text);
        });
    }

    void submit(String name, String text) {
        fill(name, text + Keys.ENTER);
    }

    /** Types into whatever has the focus. */
    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    /** The visible text of each match, with table cells and lines joined by a space. */
    List<String> texts(String selector) {
        return ((List<?>) script(TEXTS, selector)).stream().map(String::valueOf).toList();
    }

    void shows(String selector, String... parts) {
        soon().untilAsserted(
                        () -> assertThat(String.join("\n", texts(selector))).contains(parts));
    }

    void lists(String selector, String... texts) {
        soon().untilAsserted(() -> assertThat(texts(selector)).containsExactly(texts));
    }

    void has(String selector) {
        soon().untilAsserted(() -> assertThat(texts(selector)).as(selector).isNotEmpty());
    }

    void lacks(String selector) {
        lists(selector);
    }

    Object script(String code, Object... arguments) {
        return driver.executeScript(code, arguments);
    }

    /** Runs a command of the DevTools protocol. */
    void devTools(String command, Map<String, Object> parameters) {
        driver.executeCdpCommand(command, parameters);
    }

    /** The errors and warnings since the last call. */
    List<String> log() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
