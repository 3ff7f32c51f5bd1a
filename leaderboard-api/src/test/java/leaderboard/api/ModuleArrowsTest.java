package leaderboard.api;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModuleArrowsTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("leaderboard.shard", "leaderboard.archive", "leaderboard.api");

    private static final String WEB =
            "leaderboard.api.. jakarta.servlet.. org.springframework.web.. org.springframework.http..";
    private static final String SQL = "java.sql.. javax.sql.. org.apache.ibatis.. org.springframework.jdbc..";

    @ParameterizedTest
    @CsvSource({
        "shard, leaderboard.archive.. " + WEB + " " + SQL,
        "archive, org.redisson.. " + WEB,
        "api, org.redisson.. org.apache.ibatis.."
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
}
