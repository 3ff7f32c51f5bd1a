package leaderboard.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class ServersTest {
    @Test
    void everyDatabaseStartsEmpty() {
        Database first = Servers.newDatabase();
        first.sql("CREATE TABLE kept (n INT)");

        assertThat(first.sql("SHOW TABLES")).containsExactly(List.of("kept"));
        assertThat(Servers.newDatabase().sql("SHOW TABLES")).isEmpty();
    }

    @Test
    void redisIsShared() {
        assertThat(Servers.redisUrl()).startsWith("redis://:").isEqualTo(Servers.redisUrl());
    }

    @Test
    void aMissingProgramIsNamed() {
        assertThatThrownBy(() -> Programs.find("no-such-server")).hasMessageContaining("Install no-such-server");
    }
}
