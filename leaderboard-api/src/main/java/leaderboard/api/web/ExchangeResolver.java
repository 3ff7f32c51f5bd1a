package leaderboard.api.web;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.HandlerMapping;

/** Gives a handler its {@link Exchange}, checked against its {@link Route}. The handler writes its own reply. */
final class ExchangeResolver implements HandlerMethodArgumentResolver {

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.getParameterType() == Exchange.class;
    }

    @Override
    @SuppressWarnings("unchecked") // The type that Spring documents for the attribute.
    public Exchange resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        Objects.requireNonNull(container).setRequestHandled(true);
        Method handler = Objects.requireNonNull(parameter.getMethod());
        Route route = handler.getAnnotation(Route.class);
        Exchange exchange = (Exchange) attribute(request, Exchange.ATTRIBUTE);
        exchange.route(handler.getName(), route.role(), Arrays.asList(route.query()), (Map<String, String>)
                attribute(request, HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE));
        return exchange;
    }

    private static Object attribute(NativeWebRequest request, String name) {
        return Objects.requireNonNull(request.getAttribute(name, RequestAttributes.SCOPE_REQUEST), name);
    }
}
