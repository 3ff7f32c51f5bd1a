package leaderboard.api;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.util.Locale;
import java.util.stream.Stream;
import leaderboard.core.store.PeriodGone;
import leaderboard.core.store.Refusal;
import leaderboard.shard.LiveBoard;
import leaderboard.shard.LiveStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

class ModuleArrowsTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(
                    "leaderboard.core",
                    "leaderboard.shard",
                    "leaderboard.archive",
                    "leaderboard.service",
                    "leaderboard.api");

    private static final String HTTP =
            " leaderboard.api.. jakarta.servlet.. org.springframework.web.. org.springframework.http..";
    private static final String SQL =
            " java.sql.. javax.sql.. org.apache.ibatis.. org.springframework.jdbc.. leaderboard.archive.sql..";
    private static final String REDIS = " org.redisson.. io.netty..";

    @ParameterizedTest
    @CsvSource({
        "core, org.springframework.. leaderboard.shard.. leaderboard.archive.. leaderboard.service.." + HTTP + SQL
                + REDIS,
        "shard, leaderboard.archive.. leaderboard.service.." + HTTP + SQL,
        "archive, leaderboard.shard.. leaderboard.service.." + HTTP + REDIS,
        "service, leaderboard.shard.batch.. leaderboard.shard.key.." + HTTP + SQL + REDIS,
        "api, leaderboard.shard.. leaderboard.archive.. org.springframework.dao.. org.apache.ibatis.." + REDIS
    })
    void aModuleKeepsAwayFrom(String module, String packages) {
        noClasses()
                .that()
                .resideInAPackage("leaderboard." + module + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages.split(" ", -1))
                .check(CLASSES);
    }

    @Test
    void noPackagesDependOnEachOther() {
        slices().matching("leaderboard.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void aUseCaseGetsALiveBoardOnlyForOneAttempt() {
        noClasses()
                .that()
                .resideOutsideOfPackages("leaderboard.shard", "leaderboard.service.board")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(LiveStore.class)
                .check(CLASSES);
        noFields().should().haveRawType(LiveBoard.class).check(CLASSES);
    }

    /** Spring's dispatcher checks no role, so it must serve nothing but the API's description. */
    @Test
    void noRouteBypassesTheRouter() {
        noClasses()
                .that()
                .resideOutsideOfPackage("leaderboard.api.docs")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.springframework.web.bind.annotation")
                .check(CLASSES);
    }

    @Test
    void aRefusalNeverReachesTheApi() {
        noClasses()
                .that()
                .resideInAPackage("leaderboard.api..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Refusal.class, PeriodGone.class)
                .check(CLASSES);
    }

    @Test
    void eachScriptHasOneWrapper() throws IOException {
        Resource[] scripts = new PathMatchingResourcePatternResolver().getResources("classpath*:lua/*.lua");
        assertThat(CLASSES.stream()
                        .map(JavaClass::getSimpleName)
                        .filter(name -> name.matches(".+Script"))
                        .map(name -> name.replaceAll("(?<=.)([A-Z])", "_$1")
                                .toLowerCase(Locale.ROOT)
                                .replace("_script", ".lua")))
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(scripts).map(Resource::getFilename).toList());
    }
}
