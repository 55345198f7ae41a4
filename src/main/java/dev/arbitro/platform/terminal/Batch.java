package dev.arbitro.platform.terminal;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Json;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Referee;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.text.Language;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** One command a line in, one JSON object a line out. */
public record Batch(Referee referee, Language language) {

    private static final char UNDECODABLE = '\uFFFD';

    public void run(InputStream in, OutputStream out) throws IOException {
        Request request = Request.outsideChat(language);
        Json json = new Json(new BufferedOutputStream(out, 1 << 16));
        BoundedLines lines = new BoundedLines(in, json);
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (!line.isEmpty() && !line.startsWith("#")) {
                json.writeLine(rule(line, request), language);
            }
        }
        json.flush();
    }

    private Outcome rule(String line, Request request) {
        Outcome outcome = referee.rule(line, request);
        // A name in an old Windows code page would otherwise come back damaged, in a ruling that looks sound.
        if (outcome instanceof Ruling && line.indexOf(UNDECODABLE) >= 0) {
            return Refusal.of(CommonError.BAD_OPTION, 0, TerminalText.WORDS.say("batch.encoding"));
        }
        return outcome;
    }
}
