package leaderboard.bench.baseline;

import org.redisson.Redisson;
import org.redisson.api.RedissonClient;
import org.redisson.client.codec.StringCodec;
import org.redisson.config.Config;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.PropertySource;

/** The baseline's process. It checks no keys and keeps no metrics, which both count in its favour. */
@SpringBootApplication(proxyBeanMethods = false)
@PropertySource("classpath:baseline.properties")
public class BaselineApplication {
    public static void main(String[] arguments) {
        SpringApplication.run(BaselineApplication.class, arguments);
    }

    @Bean(destroyMethod = "shutdown")
    static RedissonClient redis(
            @Value("${baseline.address}") String address, @Value("${baseline.password}") String password) {
        // One event loop for every two cores, as in the service.
        Config config = new Config()
                .setCodec(StringCodec.INSTANCE)
                .setPassword(password)
                .setNettyThreads(Math.max(1, Runtime.getRuntime().availableProcessors() / 2));
        config.useSingleServer().setAddress("redis://" + address);
        return Redisson.create(config);
    }
}
