package leaderboard.api.web;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import leaderboard.api.access.Role;

/** What a handler accepts. A handler can get its {@link Exchange} only through these checks. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface Route {

    Role role();

    /** The query parameters; any other is refused. */
    String[] query() default {};

    /** Whether it takes a body. If not, one is refused, since its sender expects it to have some effect. */
    boolean body() default false;
}
