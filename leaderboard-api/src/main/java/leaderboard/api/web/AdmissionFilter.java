package leaderboard.api.web;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import leaderboard.api.access.Grant;
import leaderboard.api.access.Keys;
import leaderboard.core.value.Problem;
import leaderboard.service.clock.ClockCheck;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/** Lets a request in: it has a key unless its path is public, its path is sound, and there is room for it. */
@Component
@SuppressWarnings("serial") // A filter is never serialised.
final class AdmissionFilter extends HttpFilter {
    /** Matched against the raw path, and so with no way to spell a step upwards. */
    private static final Pattern PUBLIC = Pattern.compile("/|/index\\.html|/favicon\\.\\w+|/swagger-ui\\.html"
            + "|/(console|webjars|swagger-ui|actuator/health|v3/api-docs)(/[\\w-][\\w.-]*)*/?");

    private static final String CONTENT_SECURITY_POLICY =
            "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'; form-action 'self'";

    private final Keys keys;
    private final Capacity capacity;
    /** Found on first use. A filter is made while Tomcat starts, which is too early to connect to the stores. */
    private final Supplier<Router> router;

    private final RequestMeters meters;
    private final Supplier<ClockCheck> clocks;

    AdmissionFilter(
            Keys keys,
            Capacity capacity,
            ObjectProvider<Router> router,
            ObjectProvider<ClockCheck> clocks,
            RequestMeters meters) {
        this.clocks = SingletonSupplier.of(clocks::getObject);
        this.keys = keys;
        this.capacity = capacity;
        this.router = SingletonSupplier.of(router::getObject);
        this.meters = meters;
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        String path = request.getRequestURI();
        if (!path.startsWith(Router.PREFIX) && PUBLIC.matcher(path).matches()) {
            response.setHeader("Content-Security-Policy", CONTENT_SECURITY_POLICY);
            response.setHeader("X-Content-Type-Options", "nosniff");
            response.setHeader("Referrer-Policy", "no-referrer");
            chain.doFilter(request, response);
            return;
        }
        long start = System.nanoTime();
        Exchange exchange;
        try {
            Grant grant = keys.authenticate(request.getHeader("Authorization"));
            if (path.indexOf(';') >= 0) {
                throw Problem.invalid("A ';' in a path must be percent-encoded, as %3B");
            }
            Query.decode("The path", path);
            if (path.startsWith(Router.PREFIX) && path.endsWith("/")) {
                throw Problem.Code.NOT_FOUND.because(
                        "No route ends in '/'; send " + Problem.quote(path.substring(0, path.length() - 1))
                                + ", or fill in the id that is missing after it");
            }
            if (path.startsWith(Router.PREFIX)) {
                clocks.get().requireInStep();
            }
            exchange = new Exchange(request, response, grant, capacity.admit());
        } catch (Problem problem) {
            Problems.send(response, problem);
            meters.record(Exchange.UNROUTED, response.getStatus(), System.nanoTime() - start);
            return;
        }
        try (exchange) {
            String inService = path.substring(request.getContextPath().length());
            if (inService.startsWith(Router.PREFIX)) {
                router.get().serve(request.getMethod(), inService, exchange);
            } else {
                chain.doFilter(request, response);
            }
        } finally {
            meters.record(exchange.operation(), response.getStatus(), System.nanoTime() - start);
        }
    }
}
