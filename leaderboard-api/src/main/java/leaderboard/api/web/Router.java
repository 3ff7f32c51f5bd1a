package leaderboard.api.web;

import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.beans.factory.ListableBeanFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.http.server.PathContainer;
import org.springframework.stereotype.Component;
import org.springframework.util.ReflectionUtils;
import org.springframework.web.util.pattern.PathPattern;
import org.springframework.web.util.pattern.PathPatternParser;
import tools.jackson.databind.json.JsonMapper;

/**
 * Serves every path under {@code /v1/}, by the {@link Route} annotations of the {@link Routes} beans. Spring MVC never sees
 * those requests: with its dispatcher, submissions to one period were about a seventh slower.
 */
@Component
final class Router {
    static final String PREFIX = "/v1/";

    private final JsonMapper json;
    private final AuditTrail audit;

    /** By the number of elements in the path, which few routes share, and with the most specific path first. */
    private final Map<Integer, List<Handler>> handlers;

    private record Handler(Route route, PathPattern path, Object controller, Method method) {}

    @Autowired
    Router(ListableBeanFactory beans, JsonMapper json, AuditTrail audit) {
        this(beans.getBeansWithAnnotation(Routes.class).values(), json, audit);
    }

    Router(Collection<Object> controllers, JsonMapper json, AuditTrail audit) {
        this.audit = audit;
        this.json = json;
        handlers = controllers.stream()
                .flatMap(Router::handlersOf)
                .sorted(Comparator.comparing(Handler::path, PathPattern.SPECIFICITY_COMPARATOR))
                .collect(Collectors.groupingBy(handler ->
                        PathContainer.parsePath(handler.route.path()).elements().size()));
    }

    /** Answers the request, with a problem if need be. */
    void serve(String method, String rawPath, Exchange exchange) {
        PathContainer path = PathContainer.parsePath(rawPath);
        List<Handler> candidates = handlers.getOrDefault(path.elements().size(), List.of());
        String wanted = method.equals("HEAD") ? "GET" : method;
        for (Handler handler : candidates) {
            PathPattern.PathMatchInfo match =
                    handler.route.method().equals(wanted) ? handler.path.matchAndExtract(path) : null;
            if (match != null) {
                call(handler, exchange, match.getUriVariables());
                return;
            }
        }
        String allowed = candidates.stream()
                .filter(handler -> handler.path.matches(path))
                .map(handler -> handler.route.method())
                .sorted()
                .collect(Collectors.joining(", "));
        if (allowed.isEmpty()) {
            Problems.send(exchange.response(), Problems.ofStatus(HttpServletResponse.SC_NOT_FOUND));
            return;
        }
        exchange.response().setHeader("Allow", allowed);
        if (!method.equals("OPTIONS")) {
            Problems.send(exchange.response(), Problems.ofStatus(HttpServletResponse.SC_METHOD_NOT_ALLOWED));
        }
    }

    private void call(Handler handler, Exchange exchange, Map<String, String> variables) {
        try {
            exchange.route(handler.method.getName(), handler.route, variables);
            Object reply = audit.around(
                    handler.route,
                    exchange,
                    () -> ReflectionUtils.invokeMethod(handler.method, handler.controller, exchange));
            if (reply != null) {
                exchange.reply(json.writeValueAsBytes(reply));
            }
        } catch (RuntimeException e) {
            Problems.answer(exchange.response(), e);
        }
    }

    /** Every method that is not private is taken to be a handler, so one that states no route and role stops the start. */
    private static Stream<Handler> handlersOf(Object controller) {
        return Stream.of(controller.getClass().getDeclaredMethods())
                .filter(method -> !Modifier.isPrivate(method.getModifiers()) && !method.isSynthetic())
                .map(method -> {
                    Route route = method.getAnnotation(Route.class);
                    if (route == null || !route.path().startsWith(PREFIX)) {
                        throw new IllegalStateException(
                                method + " needs a @Route with its role, and a path under " + PREFIX);
                    }
                    method.setAccessible(true);
                    return new Handler(
                            route, PathPatternParser.defaultInstance.parse(route.path()), controller, method);
                });
    }
}
