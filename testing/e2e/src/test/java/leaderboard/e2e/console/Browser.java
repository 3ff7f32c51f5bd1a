package leaderboard.e2e.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.awaitility.core.ConditionFactory;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A browser as a user works it. Each step is tried until it succeeds, because pages load and change by themselves. */
final class Browser implements AutoCloseable {
    private static final String TEXTS = """
            return [...document.querySelectorAll(arguments[0])]
                .map((element) => element.innerText.replace(/ ?[\\t\\n]+ ?/g, ' ').trim())
            """;

    private final RemoteWebDriver driver;

    Browser(RemoteWebDriver driver) {
        this.driver = driver;
    }

    static ConditionFactory soon() {
        return await().atMost(Duration.ofSeconds(60))
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(30))
                .ignoreExceptionsInstanceOf(WebDriverException.class);
    }

    void load(String url) {
        driver.get(url);
    }

    String address() {
        return driver.getCurrentUrl();
    }

    /** Clicks the link, button or checkbox that has this text or label. */
    void click(String label) {
        soon().untilAsserted(() -> control(label).click());
    }

    /** The caller releases the mouse button by performing the result. */
    Actions pressDownOn(String label) {
        soon().untilAsserted(
                        () -> new Actions(driver).clickAndHold(control(label)).perform());
        return new Actions(driver).release();
    }

    void choose(String name, String option) {
        var choice = By.xpath("//select[@name='%s']//option[starts-with(., '%s')]".formatted(name, option));
        soon().untilAsserted(() -> inView(choice).click());
    }

    /** Types over the text of the input with this name. */
    void fill(String name, String text) {
        soon().untilAsserted(() -> {
            WebElement input = inView(By.name(name));
            script("arguments[0].focus(); arguments[0].select()", input);
            input.sendKeys(text);
        });
    }

    void submit(String name, String text) {
        fill(name, text + Keys.ENTER);
    }

    /** Sets an input for a date or a time, where the keys to press would depend on the locale. */
    void pick(String name, String value) {
        String set = "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))";
        soon().untilAsserted(() -> script(set, driver.findElement(By.name(name)), value));
    }

    void attach(String name, String file) {
        soon().untilAsserted(() -> driver.findElement(By.name(name)).sendKeys(file));
    }

    /** Types into whatever has the focus. */
    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    void focus(String selector) {
        soon().untilAsserted(() -> script("arguments[0].focus()", driver.findElement(By.cssSelector(selector))));
    }

    /** Has the console load its data now, as it does when its tab comes to the front. */
    void refreshData() {
        script("document.dispatchEvent(new Event('visibilitychange'))");
    }

    /** The visible text of each match, with table cells and lines joined by a space. */
    List<String> texts(String selector) {
        return ((List<?>) script(TEXTS, selector)).stream().map(String::valueOf).toList();
    }

    void shows(String selector, String... parts) {
        soon().untilAsserted(() ->
                assertThat(String.join("\n", texts(selector))).as(selector).contains(parts));
    }

    void lists(String selector, String... texts) {
        soon().untilAsserted(() -> assertThat(texts(selector)).as(selector).containsExactly(texts));
    }

    void has(String selector) {
        soon().untilAsserted(() -> assertThat(texts(selector)).as(selector).isNotEmpty());
    }

    void lacks(String selector) {
        lists(selector);
    }

    /** Waits for an error beside the field with this name. */
    void refuses(String field, String... parts) {
        shows("[data-field='" + field + "'] > .field-error", parts);
    }

    Object script(String code, Object... arguments) {
        return driver.executeScript(code, arguments);
    }

    /** Runs a command of the DevTools protocol, which only Chromium has. */
    void devTools(String command, Map<String, Object> parameters) {
        ((ChromeDriver) driver).executeCdpCommand(command, parameters);
    }

    /** The errors and warnings since the last call. Firefox's driver keeps no log. */
    List<String> log() {
        return driver instanceof ChromeDriver
                ? driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                        .map(LogEntry::getMessage)
                        .toList()
                : List.of();
    }

    @Override
    public void close() {
        driver.quit();
    }

    /** A control can move while a part of the page is still to come, so that is waited for. */
    private WebElement control(String label) {
        assertThat(texts(".loading")).isEmpty();
        String kinds = "self::a or self::button or self::label[input]";
        return inView(By.xpath(
                "//*[%s][not(@aria-disabled='true')][.='%2$s' or @aria-label='%2$s']".formatted(kinds, label)));
    }

    /** At the window's edge, an element could lie under a form's buttons. */
    private WebElement inView(By locator) {
        WebElement element = driver.findElement(locator);
        script("arguments[0].scrollIntoView({block: 'center'})", element);
        return element;
    }
}
