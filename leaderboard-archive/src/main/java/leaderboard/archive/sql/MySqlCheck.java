package leaderboard.archive.sql;

import leaderboard.core.value.Misconfiguration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Refuses, at start-up, a MySQL that can forget a commit in a crash. Redis deletes periods and journal records on its word. */
@Component
final class MySqlCheck {
    private static final Logger LOG = LoggerFactory.getLogger(MySqlCheck.class);

    MySqlCheck(JdbcTemplate sql, @Value("${leaderboard.mysql.unchecked:false}") boolean unchecked) {
        if (!holds(sql, "@@innodb_flush_log_at_trx_commit IN (1, 3)")) {
            String risk = "MySQL can lose its latest commits in a crash: set innodb_flush_log_at_trx_commit to 1";
            if (!unchecked) {
                throw new Misconfiguration(risk + ", or accept the risk with LEADERBOARD_MYSQL_UNCHECKED=true");
            }
            LOG.warn(risk);
        }
        if (holds(sql, "@@log_bin AND @@sync_binlog != 1")) {
            LOG.warn("MySQL's sync_binlog is not 1: after a crash its replicas can lack the latest commits");
        }
    }

    private static boolean holds(JdbcTemplate sql, String condition) {
        return Boolean.TRUE.equals(sql.queryForObject("SELECT " + condition, Boolean.class));
    }
}
