package dev.arbitro;

import dev.arbitro.testing.Eventually;
import dev.arbitro.testing.LoopbackDiscord;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** {@code ./arbitro serve}, connected to the tests' loopback Discord. Its log is {@code target/serve.log}. */
final class Served implements AutoCloseable {
    private final Process process;

    Served(LoopbackDiscord discord) throws IOException {
        this(discord, newHome(), Map.of());
    }

    /** Returns once Discord would send it commands. */
    Served(LoopbackDiscord discord, Path home, Map<String, String> moreSettings) throws IOException {
        ProcessBuilder launcher = new ProcessBuilder("./arbitro", "serve").redirectError(new File("target/serve.log"));
        Map<String, String> environment = launcher.environment();
        environment.keySet().removeIf(name -> name.startsWith("ARBITRO_"));
        environment.putAll(Map.of("ARBITRO_DATA_DIR", home.toString(), "ARBITRO_CONFIG_DIR", home.toString()));
        environment.putAll(discord.environment());
        environment.putAll(moreSettings);
        process = launcher.start();
        try {
            discord.await("/commands");
            Eventually.holds(
                    "the gateway", () -> !discord.gateway().identifies().isEmpty());
        } catch (AssertionError notReady) {
            close();
            throw notReady;
        }
    }

    static Path newHome() throws IOException {
        return Files.createTempDirectory(Path.of("target"), "serve");
    }

    String resident() throws IOException {
        return status("VmRSS") / 1024 + " MB resident";
    }

    long threads() throws IOException {
        return status("Threads");
    }

    private long status(String field) throws IOException {
        String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"));
        return Long.parseLong(status.replaceAll("(?s).*" + field + ":\\s*(\\d+).*", "$1"));
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
