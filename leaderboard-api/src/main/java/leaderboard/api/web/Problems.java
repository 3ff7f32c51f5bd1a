package leaderboard.api.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Misconfiguration;
import leaderboard.core.value.Problem;
import leaderboard.service.board.StoreFailures;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.Ordered;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpRequestMethodNotSupportedException;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.util.DisconnectedClientHelper;
import tools.jackson.core.JsonGenerator;

/** Turns every failure into an {@code application/problem+json} reply. */
@Component
public final class Problems implements HandlerExceptionResolver, Ordered {
    static final String TYPE = "application/problem+json";

    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);
    private static final long LOG_EVERY_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final AtomicLong lastLogged = new AtomicLong(System.nanoTime() - LOG_EVERY_NANOS);

    @Override
    public ModelAndView resolveException(
            HttpServletRequest request, HttpServletResponse response, @Nullable Object handler, Exception failure) {
        answer(response, failure);
        return new ModelAndView();
    }

    static void answer(HttpServletResponse response, Throwable failure) {
        if (failure instanceof IOException && DisconnectedClientHelper.isClientDisconnectedException(failure)) {
            return;
        }
        if (response.isCommitted() && response.getStatus() >= HttpServletResponse.SC_BAD_REQUEST) {
            // The server has failed the request itself, because its body could not be read.
            return;
        }
        if (response.isCommitted()) {
            // Thrown on to the server, which drops the connection: the only way left to show that the reply is not
            // whole.
            throw new IllegalStateException("A streamed reply failed", failure);
        }
        response.reset();
        if (failure instanceof HttpRequestMethodNotSupportedException wrong) {
            response.setHeader(
                    "Allow", String.join(", ", Objects.requireNonNullElse(wrong.getSupportedMethods(), new String[0])));
        }
        send(response, of(failure));
    }

    @Override
    public int getOrder() {
        return Ordered.HIGHEST_PRECEDENCE;
    }

    static Problem of(Throwable failure) {
        return StoreFailures.toProblem(failure).orElseGet(() -> ofOther(failure));
    }

    private static Problem ofOther(Throwable failure) {
        return switch (failure) {
            case ErrorResponse spring -> ofStatus(spring.getStatusCode().value());
            default -> {
                LOG.error("A request failed", failure);
                yield ofStatus(500);
            }
        };
    }

    public static int status(Problem.Code code) {
        return switch (code) {
            case INVALID_REQUEST -> 400;
            case UNAUTHORIZED -> 401;
            case FORBIDDEN, PLAYER_BANNED -> 403;
            case BOARD_NOT_FOUND, PERIOD_NOT_FOUND, PLAYER_NOT_FOUND, NOT_FOUND -> 404;
            case METHOD_NOT_ALLOWED -> 405;
            case BOARD_CONFLICT, PERIOD_CLOSED, ID_REUSED -> 409;
            case PERIOD_EXPIRED -> 410;
            case TOO_LARGE -> 413;
            case UNSUPPORTED_MEDIA_TYPE -> 415;
            case SCORE_OUT_OF_RANGE -> 422;
            case RATE_LIMITED -> 429;
            case INTERNAL_ERROR -> 500;
            case UNAVAILABLE, DATA_LOST -> 503;
            case OUTCOME_UNKNOWN -> 504;
        };
    }

    /** For the refusals that the server or the framework make before any handler runs. */
    static Problem ofStatus(int status) {
        return switch (status) {
            case 404 -> Problem.Code.NOT_FOUND.because("There is no such route; /v3/api-docs lists them");
            case 405 -> Problem.Code.METHOD_NOT_ALLOWED.because("This path does not take that method");
            case 406, 415 -> Problem.Code.UNSUPPORTED_MEDIA_TYPE.because("This call does not use that media type");
            case 408 -> Problem.Code.UNAVAILABLE.because("The body arrived too slowly; nothing was applied");
            case 413 -> Problem.Code.TOO_LARGE.because("The request is too large");
            case 500 -> Problem.Code.INTERNAL_ERROR.because("The service failed; its log has the cause");
            case 503 -> Problem.Code.UNAVAILABLE.because("The service is stopping; try again");
            default ->
                Problem.invalid("The request is not valid HTTP: percent-encode ids as UTF-8 in the path and the query,"
                        + " and keep the request line and headers under 8 KiB");
        };
    }

    static void send(HttpServletResponse response, Problem problem) {
        int status = status(problem.code());
        retryAfter(problem).ifPresent(seconds -> response.setHeader("Retry-After", Long.toString(seconds)));
        if (status == 401) {
            response.setHeader("WWW-Authenticate", "Bearer");
        }
        if (status > 500) {
            logNowAndThen(problem);
        }
        response.setStatus(status);
        JsonBody.send(response, TYPE, body(problem));
    }

    /** In seconds, for a problem that waiting may cure. */
    public static Optional<Long> retryAfter(Problem problem) {
        return problem.code() == Problem.Code.RATE_LIMITED || problem.code() == Problem.Code.UNAVAILABLE
                ? Optional.of(problem.retryAfterSeconds())
                : Optional.empty();
    }

    static byte[] body(Problem problem) {
        return JsonBody.of(json -> {
            json.writeStringProperty(
                    "title", HttpStatus.valueOf(status(problem.code())).getReasonPhrase());
            write(json, problem);
        });
    }

    public static void write(JsonGenerator json, Problem problem) {
        json.writeNumberProperty("status", status(problem.code()));
        json.writeStringProperty("code", problem.code().label());
        // A detail may quote half of a surrogate pair, which this replaces.
        json.writeStringProperty("detail", Bytes.toText(Bytes.ofText(problem.detail())));
    }

    /** An outage fails thousands of requests a second for one reason. */
    private static void logNowAndThen(Problem problem) {
        long last = lastLogged.get();
        if (System.nanoTime() - last > LOG_EVERY_NANOS && lastLogged.compareAndSet(last, System.nanoTime())) {
            LOG.warn(
                    "{}{}",
                    problem.detail(),
                    problem.getCause() == null ? "" : " (" + Misconfiguration.rootCause(problem) + ")");
        }
    }
}
