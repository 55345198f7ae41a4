package dev.arbitro;

import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.targetOwner;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.JavaConstructor.CONSTRUCTOR_NAME;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.arbitro.core.Command;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.check.Check;
import dev.arbitro.core.reading.group.Readings;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the table in docs/architecture.md. */
class ArchitectureTest {

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.arbitro");

    @ParameterizedTest
    @CsvSource({
        "core,     app game picture platform store",
        "picture,  app core game platform store",
        "game,     app platform store",
        "platform, app game picture store",
        "store,    app game picture platform"
    })
    void aLayerKnowsNothingOfThese(String layer, String forbidden) {
        noClasses()
                .that()
                .resideInAPackage("dev.arbitro." + layer + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(Stream.of(forbidden.split(" "))
                        .map(name -> "dev.arbitro." + name + "..")
                        .toArray(String[]::new))
                .check(CLASSES);
    }

    @Test
    void rulesUseOnlyTheJdkAndDoNoInputOrOutput() {
        classes()
                .that()
                .resideInAPackage("dev.arbitro.game.*.rules..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "dev.arbitro.game.*.rules..",
                        "java.lang..",
                        "java.math..",
                        "java.util..",
                        "org.jspecify..",
                        "com.google.errorprone..")
                .check(CLASSES);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.arbitro.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void nothingThatACommandUsesReachesBackForIt() {
        List<JavaClass> commands = CLASSES.stream()
                .filter(type -> type.isTopLevelClass() && !type.isInterface() && type.isAssignableTo(Command.class))
                .toList();
        assertThat(commands)
                .isNotEmpty()
                .allSatisfy(command -> assertThat(command.getTransitiveDependenciesFromSelf())
                        .filteredOn(use -> use.getTargetClass().equals(command))
                        .allMatch(
                                use -> belongTo(equivalentTo(command.reflect())).test(use.getOriginClass())));
    }

    @ParameterizedTest
    @CsvSource({"scan, names group check repair", "names, group check repair", "group, check repair", "check, repair"})
    void aStageOfReadingKnowsNothingOfLaterOnes(String stage, String later) {
        noClasses()
                .that()
                .resideInAPackage(".." + stage + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(Stream.of(later.split(" "))
                        .map(name -> "dev.arbitro.." + name + "..")
                        .toArray(String[]::new))
                .check(CLASSES);
    }

    @Test
    void onlyTheReaderRunsAGrammarAndChecksItsReadings() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Reader.class)
                .should()
                .accessTargetWhere(targetOwner(type(Check.class))
                        .and(target(name("queries")))
                        .or(targetOwner(type(Readings.class)).and(target(name(CONSTRUCTOR_NAME)))))
                .check(CLASSES);
    }

    @ParameterizedTest
    @CsvSource({
        "mahjong, singlesuit|riichi|waits|points|draw|book|table",
        "poker, hand|showdown|odds|settle|chop|ledger|draw|book"
    })
    void aFeatureIsUsedOnlyByItselfAndTheListOfItsGame(String game, String features) {
        String root = "dev.arbitro.game." + game;
        for (String feature : features.split("\\|", -1)) {
            classes()
                    .that()
                    .resideInAPackage(root + "." + feature + "..")
                    .should()
                    .onlyHaveDependentClassesThat()
                    // A table asks /riichi and /points through `win`.
                    .resideInAnyPackage(root, root + ".win", root + "." + feature + "..")
                    .check(CLASSES);
        }
    }

    @Test
    void tilesNotationAndArtKnowNoYaku() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "..mahjong.rules",
                        "..mahjong.notation",
                        "..mahjong.art",
                        "..mahjong.rules.chinese",
                        "..mahjong.rules.mcr",
                        "..mahjong.rules.hk",
                        "..mahjong.chinese..",
                        "..mahjong.fourteen",
                        "..mahjong.unfinished")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..mahjong.rules.riichi")
                .check(CLASSES);
    }

    @Test
    void gamesCannotReachTheStore() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.arbitro.game..", "dev.arbitro.core.builtin")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.arbitro.core.store", "dev.arbitro.core.chat")
                .check(CLASSES);
    }

    @Test
    void gamesAndPlatformsDoNotKnowEachOther() {
        slices().matching("dev.arbitro.game.(*)..")
                .should()
                .notDependOnEachOther()
                .check(CLASSES);
        slices().matching("dev.arbitro.platform.(*)..")
                .should()
                .notDependOnEachOther()
                .check(CLASSES);
    }

    @ParameterizedTest
    @CsvSource({
        "net.dv8tion,  platform.discord",
        "org.telegram, platform.telegram",
        "org.jline,    platform.terminal",
        "java.sql,     store",
        "org.apache.fontbox, picture"
    })
    void aLibraryHasOneUser(String library, String user) {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.arbitro." + user + "..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library + "..")
                .check(CLASSES);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(CLASSES.stream().filter(type -> !type.getPackage().isAnnotatedWith(NullMarked.class)))
                .isEmpty();
    }
}
