package dev.arbitro.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.platform.terminal.Stdio;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One call of the program in this process, with what it printed. */
record ProgramRun(ExitStatus exit, String out, String err) {

    static ProgramRun of(Path home, Map<String, String> environment, InputStream in, String... arguments) {
        Map<String, String> all = new HashMap<>(Map.of(
                "ARBITRO_CONFIG_DIR",
                home.toString(),
                "ARBITRO_DATA_DIR",
                home.resolve("data").toString()));
        all.putAll(environment);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        ExitStatus exit =
                new Program(new Stdio(in, out, new PrintStream(err, true, UTF_8), false), all).run(List.of(arguments));
        return new ProgramRun(exit, out.toString(UTF_8), err.toString(UTF_8));
    }

    static ProgramRun of(Path home, Map<String, String> environment, String... arguments) {
        return of(home, environment, InputStream.nullInputStream(), arguments);
    }
}
