package leaderboard.service.ranking;

import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import leaderboard.archive.read.ArchivedPeriods;
import leaderboard.core.job.JobSettings;
import leaderboard.service.board.Boards;
import leaderboard.service.job.Sweep;
import leaderboard.shard.redis.Redis;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/**
 * Empties this instance's caches of archived data when a Redis master has restarted or failed over. Redis may then have
 * gone back to an earlier count of erasures, under which the caches still hold a player who has been erased since.
 */
@Configuration(proxyBeanMethods = false)
class RestoreWatch {
    @Bean
    Sweep forgetAfterRestore(
            Boards boards, Redis redis, ArchivedPeriods archive, Histories histories, JobSettings settings) {
        AtomicReference<Set<String>> seen = new AtomicReference<>(Set.of());
        return new Sweep("caches", settings.sweepEvery(), () -> {
            Set<String> running = boards.retrying(_ -> redis.runIds());
            if (!running.equals(seen.getAndSet(running))) {
                archive.forgetRows();
                histories.forget();
            }
        });
    }
}
