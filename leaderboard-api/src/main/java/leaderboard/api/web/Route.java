package leaderboard.api.web;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import leaderboard.api.access.Role;

/**
 * Makes a method the handler of a route. It takes the {@link Exchange}, and either returns a record to be sent as JSON
 * or is void and writes its own reply. It is called only for a request that has passed the checks stated here.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface Route {

    /** Such as {@code GET}, which also serves {@code HEAD}. */
    String method();

    /** Under {@code /v1/}, with variables in braces. A key must cover the one named {@code board}. */
    String path();

    /** The least role that may call it. */
    Role role();

    /** The query parameters; any other is refused. */
    String[] query() default {};

    /** Whether it takes a body. If not, one is refused, since its sender expects it to have some effect. */
    boolean body() default false;

    /** Whether it needs a key that is not limited to some boards. */
    boolean allBoards() default false;

    /** Every admin call but a {@code GET} is recorded, unless it says here that it changes nothing. */
    boolean audited() default true;
}
