package leaderboard.api.web;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class RouterTest {
    static class Forgetful {
        void handle(Exchange http) {}
    }

    @Test
    void aHandlerWithNoRoleStopsTheStart() {
        assertThatThrownBy(() -> new Router(List.of(new Forgetful()), JsonMapper.shared(), null))
                .hasMessageContainingAll("handle", "role");
    }
}
