package leaderboard.service.webhook;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import leaderboard.core.board.BoardPatterns;
import leaderboard.core.concurrent.Futures;
import leaderboard.core.store.Event;
import leaderboard.core.value.Json;
import leaderboard.core.value.Misconfiguration;
import leaderboard.core.value.Times;
import leaderboard.service.period.EventJson;
import org.jspecify.annotations.Nullable;

/** One configured address, and the events that it wants. It posts them as Standard Webhooks 1.0 says. */
final class Receiver {
    /** What the standard asks of a secret, in bytes. */
    private static final int SHORTEST_SECRET = 24;

    private final URI url;
    private final Webhook signer;
    private final List<String> types;
    private final @Nullable List<String> patterns;
    private final Pattern boards;

    /** The standard's form of a payload. */
    private record Payload(String type, @Nullable String timestamp, EventJson data) {}

    Receiver(int number, WebhookSettings.Configured configured) {
        String variable = "LEADERBOARD_WEBHOOKS_" + number;
        url = url(variable, String.valueOf(configured.url()).strip());
        signer = signer(variable, String.valueOf(configured.secret()).strip());
        types = Event.types(Objects.requireNonNullElse(configured.types(), List.of()))
                .orElseThrow(() -> new Misconfiguration(
                        variable + "_TYPES must be * or some of " + String.join(",", Event.TYPES)));
        patterns = configured.boards();
        BoardPatterns.checkSetting(variable, patterns);
        boards = BoardPatterns.compile(patterns);
    }

    private static URI url(String variable, String text) {
        try {
            URI url = HttpRequest.newBuilder(URI.create(text)).build().uri();
            if (url.getUserInfo() == null) {
                return url;
            }
        } catch (IllegalArgumentException e) {
            // Its message would put the address, which may hold a token, into the log.
        }
        throw new Misconfiguration(variable + "_URL must be an http or https address with no user or password");
    }

    private static Webhook signer(String variable, String text) {
        try {
            byte[] secret = Base64.getDecoder().decode(text.replaceFirst("^whsec_", ""));
            if (secret.length >= SHORTEST_SECRET) {
                return new Webhook(secret);
            }
        } catch (IllegalArgumentException | EmptyWebhookSecretException e) {
            // The message below says what is wanted.
        }
        throw new Misconfiguration(variable + "_SECRET must be whsec_ and at least " + SHORTEST_SECRET
                + " bytes in Base64, such as: whsec_$(openssl rand -base64 32)");
    }

    /** The path and query are left out, since they may hold a token. */
    String origin() {
        return url.getScheme() + "://" + url.getRawAuthority();
    }

    List<String> types() {
        return types;
    }

    /** Null for all boards. */
    @Nullable
    List<String> patterns() {
        return patterns;
    }

    boolean wants(String board) {
        return boards.matcher(board).matches();
    }

    /** Returns what went wrong, or nothing once the receiver has taken the event. The reply's body is not read. */
    Optional<String> post(HttpClient http, Event event, Duration timeout) {
        try {
            HttpResponse<InputStream> response =
                    http.send(request(event).timeout(timeout).build(), HttpResponse.BodyHandlers.ofInputStream());
            response.body().close();
            int status = response.statusCode();
            return status / 100 == 2
                    ? Optional.empty()
                    : Optional.of("The receiver answered " + status
                            + (status / 100 == 3 ? ", and redirects are not followed" : ""));
        } catch (HttpTimeoutException e) {
            return Optional.of("The receiver did not answer within " + Times.format(timeout));
        } catch (IOException e) {
            return Optional.of("The receiver could not be reached: " + e);
        } catch (InterruptedException e) {
            throw Futures.interrupted(e);
        }
    }

    private HttpRequest.Builder request(Event event) {
        EventJson json = new EventJson(event);
        String body = Json.MAPPER.writeValueAsString(new Payload(json.type(), json.at(), json));
        // A receiver compares this with its own clock.
        long seconds = Instant.now().getEpochSecond();
        try {
            return HttpRequest.newBuilder(url)
                    .header("Content-Type", "application/json")
                    .header("webhook-id", json.id())
                    .header("webhook-timestamp", Long.toString(seconds))
                    .header("webhook-signature", signer.sign(json.id(), seconds, body))
                    .POST(HttpRequest.BodyPublishers.ofString(body));
        } catch (WebhookSigningException e) {
            throw new IllegalStateException(e);
        }
    }
}
