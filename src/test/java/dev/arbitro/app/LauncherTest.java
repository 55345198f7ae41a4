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
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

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

    private void script(String name, String body) throws IOException {
        Path file = Files.writeString(home.resolve("bin").resolve(name), "#!/bin/sh\n" + body + "\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    private Process launch(String log) throws IOException {
        ProcessBuilder launcher = new ProcessBuilder("sh", "arbitro", "help")
                .directory(home.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(home.resolve(log).toFile());
        launcher.environment().put("JAVA_HOME", home.toString());
        launcher.environment().put("PATH", home.resolve("bin") + ":" + System.getenv("PATH"));
        return launcher.start();
    }

    private static int exitOf(Process process) {
        return process.onExit()
                .orTimeout(Eventually.LIMIT.toSeconds(), TimeUnit.SECONDS)
                .join()
                .exitValue();
    }
}
