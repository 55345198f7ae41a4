package dev.arbitro.app;

import dev.arbitro.core.text.Language;
import dev.arbitro.platform.terminal.Batch;
import dev.arbitro.platform.terminal.OneShot;
import dev.arbitro.platform.terminal.Stdio;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Does what the command line asks. */
record Program(Stdio stdio, Map<String, String> environment) {

    Exit run(List<String> commandLine) {
        try {
            Arguments arguments = Arguments.parse(commandLine);
            Language language = arguments.language().orElse(Language.EN);
            if (arguments.action().equals("batch")) {
                List<String> files = arguments.operands(1);
                new Batch(Games.referee(), language)
                        .run(files.isEmpty() ? stdio.in() : Files.newInputStream(Path.of(files.get(0))), stdio.out());
                return Exit.OK;
            }
            OneShot oneShot = new OneShot(Games.referee(), language, stdio, arguments.json(), arguments.image());
            return oneShot.run(String.join(" ", arguments.words())) ? Exit.OK : Exit.REFUSED;
        } catch (WrongCall | IOException e) {
            stdio.err().println("arbitro: " + e.getMessage());
            return Exit.WRONG_CALL;
        }
    }
}
