package leaderboard.api;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import leaderboard.core.value.Misconfiguration;
import org.flywaydb.core.api.FlywayException;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.SpringBootExceptionReporter;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.web.server.PortInUseException;
import org.springframework.core.Ordered;

/** Reports a start that failed for a reason the operator can mend in one line, with no stack trace and no secret. */
final class StartupFailures implements SpringBootExceptionReporter, Ordered {

    @Override
    public int getOrder() {
        return Ordered.HIGHEST_PRECEDENCE;
    }

    @Override
    public boolean reportException(Throwable failure) {
        List<Throwable> causes = new ArrayList<>();
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            causes.add(cause);
        }
        Optional<String> line = causes.stream()
                .filter(Misconfiguration.class::isInstance)
                .map(cause -> String.valueOf(cause.getMessage()))
                .findFirst()
                .or(() -> causes.stream()
                        .map(StartupFailures::describe)
                        .filter(Objects::nonNull)
                        .findFirst());
        line.ifPresent(reason -> System.err.println("Cannot start: " + reason));
        return line.isPresent();
    }

    private static @Nullable String describe(Throwable cause) {
        return switch (cause) {
            case BindException unbound ->
                unbound.getName().toString().toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]+", "_")
                        + " has a value of the wrong form; durations are like PT5S, and switches are true or false";
            case PortInUseException busy -> "Port " + busy.getPort() + " is in use; set SERVER_PORT to a free one";
            case SQLException _, FlywayException _ ->
                "Cannot use MySQL with SPRING_DATASOURCE_URL, _USERNAME and _PASSWORD: "
                        + Misconfiguration.rootCause(cause);
            default -> null;
        };
    }
}
