package dev.arbitro.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.Eventually;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The launcher, with scripts in place of Java and Maven. A jar that can be run holds the word "whole". */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {

    @TempDir
    Path home;

    @BeforeEach
    void makeCheckout() throws IOException {
        Files.copy(Path.of("arbitro"), home.resolve("arbitro"));
        for (String directory : List.of("src/main", "target", "bin")) {
            Files.createDirectories(home.resolve(directory));
        }
        Files.createFile(home.resolve("pom.xml"));
        Files.createFile(home.resolve("builds"));
        script("java", "grep whole target/arbitro.jar");
        script("mvn", """
                echo build >>builds
                echo partial >target/arbitro.jar
                while [ -e paused ]; do sleep 0.05; done
                echo whole >target/arbitro.jar""");
    }

    @Test
    void theJarOfAnInterruptedBuildIsBuiltAgainOnce() throws IOException {
        Files.writeString(home.resolve("target/arbitro.jar"), "partial");
        Process ended = new ProcessBuilder("true").start().onExit().join();
        Files.createSymbolicLink(home.resolve("target/build.lock"), Path.of(Long.toString(ended.pid())));

        assertThat(exitOf(launch("first"))).isZero();
        assertThat(exitOf(launch("second"))).isZero();
        assertThat(home.resolve("builds")).hasContent("build");
    }

    @Test
    void aSecondLauncherWaitsForTheFirstOnesBuild() throws IOException {
        Path paused = Files.createFile(home.resolve("paused"));
        Process first = launch("first");
        Process second;
        try {
            Eventually.holds("the build to start", () -> Files.exists(home.resolve("target/arbitro.jar")));
            second = launch("second");
            Eventually.holds(
                    "the second to wait or end",
                    () -> home.resolve("second").toFile().length() > 0 || !second.isAlive());
        } finally {
            Files.delete(paused);
        }

        assertThat(List.of(exitOf(first), exitOf(second))).containsOnly(0);
        assertThat(home.resolve("builds")).hasContent("build");
    }

    @ParameterizedTest
    @CsvSource({
        "serve, '', Serial",
        "serve, -XX:+UseG1GC, G1",
        "batch, -Xss1m -XX:+UseParallelGC, Parallel",
        "help, -XX:+UseG1GC, G1"
    })
    void javaOptsMayChooseAnotherCollector(String action, String options, String collector) throws IOException {
        Files.createSymbolicLink(home.resolve("config"), Path.of("config").toAbsolutePath());
        // The real JVM, with the flags that stand before the jar.
        script(
                "java",
                "all=$*; '" + System.getProperty("java.home") + "/bin/java' ${all%-jar *} -Xlog:gc:stderr -version");
        ProcessBuilder launcher = launcher(action, "log");
        launcher.environment().put("JAVA_OPTS", options);

        assertThat(exitOf(launcher.start())).isZero();
        assertThat(home.resolve("log")).content().contains("Using " + collector);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withoutALocaleJavaIsGivenUtf8() throws IOException {
        script("java", "locale charmap >&2");
        ProcessBuilder launcher = launcher("help", "log");
        launcher.environment().put("LC_ALL", "C");

        assertThat(exitOf(launcher.start())).isZero();
        assertThat(home.resolve("log")).content().endsWith("UTF-8\n");
    }

    private void script(String name, String body) throws IOException {
        Path file = Files.writeString(home.resolve("bin").resolve(name), "#!/bin/sh\n" + body + "\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    private Process launch(String log) throws IOException {
        return launcher("help", log).start();
    }

    private ProcessBuilder launcher(String action, String log) {
        ProcessBuilder launcher = new ProcessBuilder("sh", "arbitro", action)
                .directory(home.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(home.resolve(log).toFile());
        launcher.environment().put("JAVA_HOME", home.toString());
        launcher.environment().put("PATH", home.resolve("bin") + ":" + System.getenv("PATH"));
        return launcher;
    }

    private static int exitOf(Process process) {
        return process.onExit()
                .orTimeout(Eventually.LIMIT.toSeconds(), TimeUnit.SECONDS)
                .join()
                .exitValue();
    }
}
