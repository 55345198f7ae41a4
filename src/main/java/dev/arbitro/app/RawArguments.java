package dev.arbitro.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Recovers arguments such as {@code K♦}, which the JVM garbles when the locale is not UTF-8, as under cron. */
final class RawArguments {

    private RawArguments() {}

    static List<String> of(String[] decoded) {
        if (String.join("", decoded).indexOf('\uFFFD') < 0) {
            return List.of(decoded);
        }
        try {
            String commandLine = new String(Files.readAllBytes(Path.of("/proc/self/cmdline")), UTF_8);
            // Each argument ends in a NUL, so the last piece is empty.
            List<String> pieces = List.of(commandLine.split("\0", -1));
            int end = pieces.size() - 1;
            return end < decoded.length ? List.of(decoded) : pieces.subList(end - decoded.length, end);
        } catch (IOException notLinux) {
            return List.of(decoded);
        }
    }
}
