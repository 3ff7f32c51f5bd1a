package leaderboard.archive.sql;

import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.builder.xml.XMLMapperBuilder;
import org.apache.ibatis.session.LocalCacheScope;
import org.mybatis.spring.annotation.MapperScan;
import org.mybatis.spring.boot.autoconfigure.ConfigurationCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
@MapperScan(annotationClass = Mapper.class)
class SqlConfiguration {

    @Bean
    ConfigurationCustomizer rowsAsRecords() {
        return configuration -> {
            configuration.setMapUnderscoreToCamelCase(true);
            configuration.setArgNameBasedConstructorAutoMapping(true);
            configuration.setLocalCacheScope(LocalCacheScope.STATEMENT);
            // The mappers are read in no fixed order, so what they share comes before all.
            new XMLMapperBuilder(
                            SqlConfiguration.class.getResourceAsStream("shared.xml"),
                            configuration,
                            "shared.xml",
                            configuration.getSqlFragments())
                    .parse();
        };
    }
}
