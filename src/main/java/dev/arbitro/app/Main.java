package dev.arbitro.app;

import dev.arbitro.platform.terminal.Stdio;
import java.util.List;

/** Where the process starts. */
public final class Main {

    private Main() {}

    public static void main(String[] arguments) {
        System.setProperty("java.awt.headless", "true");
        System.exit(new Program(Stdio.ofProcess(), System.getenv())
                .run(List.of(arguments))
                .code());
    }
}
