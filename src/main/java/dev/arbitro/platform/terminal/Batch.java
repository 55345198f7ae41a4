package dev.arbitro.platform.terminal;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Json;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Referee;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.text.Language;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** One command a line in, one JSON object a line out. */
public final class Batch {

    private static final char UNDECODABLE = '\uFFFD';

    private static final int LINES_PER_SLICE = 64;
    private static final int SLICES_PER_ROUND = 32;

    private final Referee referee;
    private final Language language;

    public Batch(Referee referee, Language language) {
        this.referee = referee;
        this.language = language;
    }

    /** Answers all that has arrived before it waits for more, so a program can converse with it through a pipe. */
    public void run(InputStream in, OutputStream out) throws IOException {
        BoundedLines lines = new BoundedLines(in);
        for (List<List<String>> round = arrived(lines); !round.isEmpty(); round = arrived(lines)) {
            for (byte[] answers : round.parallelStream().map(this::answer).toList()) {
                out.write(answers);
            }
            out.flush();
        }
    }

    /** The next line and those that came with it, in slices for the cores to share. Empty at the end. */
    private static List<List<String>> arrived(BoundedLines lines) throws IOException {
        List<List<String>> slices = new ArrayList<>();
        for (int count = 0;
                count < LINES_PER_SLICE * SLICES_PER_ROUND && (count == 0 || lines.hasLineReady());
                count++) {
            String line = lines.next();
            if (line == null) {
                break;
            }
            if (count % LINES_PER_SLICE == 0) {
                slices.add(new ArrayList<>());
            }
            slices.get(count / LINES_PER_SLICE).add(line);
        }
        return slices;
    }

    private byte[] answer(List<String> lines) {
        Request request = Request.outsideChat(language);
        Json json = new Json();
        for (String line : lines) {
            if (!line.isEmpty() && !line.startsWith("#")) {
                json.add(rule(line, request), language);
            }
        }
        return json.bytes();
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
