package dev.arbitro.app;

import dev.arbitro.platform.terminal.Stdio;

/** Where the process starts. */
public final class Main {

    private Main() {}

    public static void main(String[] arguments) {
        System.setProperty("java.awt.headless", "true");
        System.exit(new Program(Stdio.ofProcess(), System.getenv())
                .run(RawArguments.of(arguments))
                .code());
    }
}
