package leaderboard.api.web;

import jakarta.servlet.http.HttpServletRequest;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import leaderboard.shard.value.Problem;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.http.server.PathContainer;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import org.springframework.web.util.pattern.PathPattern;
import org.springframework.web.util.pattern.PathPatternParser;

/**
 * Calls the handlers that have a {@link Route}. They take an {@link Exchange} and write their own reply, so they need
 * nothing of Spring's dispatcher, which costs a sixth of a short request. It still gets whatever matches none of them.
 */
@Component
final class Router implements SmartInitializingSingleton {
    private final ObjectProvider<RequestMappingHandlerMapping> mappings;
    private final Map<Shape, List<Handler>> handlers = new HashMap<>();

    /** Few routes share a method and a length of path. */
    private record Shape(String method, int elements) {}

    private record Handler(PathPattern path, Object controller, Method method, Route route) {}

    Router(@Qualifier("requestMappingHandlerMapping") ObjectProvider<RequestMappingHandlerMapping> mappings) {
        this.mappings = mappings;
    }

    @Override
    public void afterSingletonsInstantiated() {
        mappings.getObject().getHandlerMethods().forEach(this::add);
    }

    private void add(RequestMappingInfo mapping, HandlerMethod target) {
        Route route = target.getMethodAnnotation(Route.class);
        if (route == null) {
            return;
        }
        String path = mapping.getPatternValues().iterator().next();
        String method =
                mapping.getMethodsCondition().getMethods().iterator().next().name();
        target.getMethod().setAccessible(true);
        handlers.computeIfAbsent(
                        new Shape(
                                method, PathContainer.parsePath(path).elements().size()),
                        _ -> new ArrayList<>())
                .add(new Handler(
                        PathPatternParser.defaultInstance.parse(path),
                        target.createWithResolvedBean().getBean(),
                        target.getMethod(),
                        route));
    }

    /** Answers the request, with a problem if need be. Returns false when no route matches. */
    boolean serve(HttpServletRequest request, Exchange exchange) {
        PathContainer path = PathContainer.parsePath(
                request.getRequestURI().substring(request.getContextPath().length()));
        String method = request.getMethod().equals("HEAD") ? "GET" : request.getMethod();
        for (Handler handler :
                handlers.getOrDefault(new Shape(method, path.elements().size()), List.of())) {
            PathPattern.PathMatchInfo match = handler.path.matchAndExtract(path);
            if (match != null) {
                call(handler, exchange, match.getUriVariables());
                return true;
            }
        }
        return false;
    }

    private static void call(Handler handler, Exchange exchange, Map<String, String> variables) {
        try {
            exchange.route(handler.method.getName(), handler.route, variables);
            handler.method.invoke(handler.controller, exchange);
        } catch (InvocationTargetException e) {
            Problems.answer(exchange.response(), e.getTargetException());
        } catch (Problem | IllegalAccessException e) {
            Problems.answer(exchange.response(), e);
        }
    }
}
