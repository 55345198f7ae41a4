package dev.arbitro.app;

import java.nio.file.Files;
import java.nio.file.Path;

/** Points Logback at the operator's file, if there is one, and tells it what to hide. */
final class Logging {

    private Logging() {}

    /** To be called before anything logs. Nothing is loaded until something does. */
    static void prepare(Config config) {
        Secrets.hide(config.secrets());
        Path file = config.directory().resolve("logback.xml");
        if (Files.isRegularFile(file) && System.getProperty("logback.configurationFile") == null) {
            System.setProperty(
                    "logback.configurationFile", file.toAbsolutePath().toString());
        }
    }
}
