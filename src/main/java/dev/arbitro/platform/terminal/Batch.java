package dev.arbitro.platform.terminal;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.CommandHelp;
import dev.arbitro.core.CommonError;
import dev.arbitro.core.Json;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Place;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.chat.ChatService;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.core.referee.Referee;
import dev.arbitro.core.text.Language;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One command a line in, one JSON object a line out. */
public final class Batch {

    private static final Place PLACE = Place.wholeChat(new ChatId("batch", "local"));
    private static final char UNDECODABLE = '\uFFFD';

    private static final int LINES_PER_SLICE = 64;
    private static final int SLICES_PER_ROUND = 32;

    private final Referee referee;
    private final ChatService games;
    private final Language language;
    private long entries;

    /** The lines that keep score go to {@code games}, in order, and no others do. */
    public Batch(Referee referee, ChatService games, Language language) {
        this.referee = referee;
        this.games = games;
        this.language = language;
    }

    /** Answers all that has arrived before it waits for more, so a program can converse with it through a pipe. */
    public void run(InputStream in, OutputStream out) throws IOException {
        BoundedLines lines = new BoundedLines(Stdio.textOf(in));

        for (List<List<String>> round = arrived(lines); !round.isEmpty(); round = arrived(lines)) {
            List<Optional<byte[]>> answers =
                    round.parallelStream().map(this::answerWithoutGames).toList();
            for (int index = 0; index < round.size(); index++) {
                List<String> slice = round.get(index);
                out.write(answers.get(index).orElseGet(() -> answerInOrder(slice)));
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

    /** Empty if a line keeps score. Outside a chat such a line gets a refusal or help, so only those are looked at. */
    private Optional<byte[]> answerWithoutGames(List<String> lines) {
        Request request = Request.outsideChat(language);
        Json json = new Json();
        for (String line : lines) {
            if (isCommand(line)) {
                Outcome outcome = rule(line, request);
                if ((outcome instanceof Refusal || outcome instanceof CommandHelp) && referee.keepsScore(line)) {
                    return Optional.empty();
                }
                json.add(outcome, language);
            }
        }
        return Optional.of(json.bytes());
    }

    private byte[] answerInOrder(List<String> lines) {
        Request request = Request.outsideChat(language);
        Json json = new Json();
        for (String line : lines) {
            if (isCommand(line)) {
                json.add(referee.keepsScore(line) ? settle(line) : rule(line, request), language);
            }
        }
        return json.bytes();
    }

    private Outcome settle(String line) {
        return isDamaged(line) ? wrongEncoding() : games.settle(nextSender(), line);
    }

    private Sender nextSender() {
        return new Sender(PLACE, "batch", Sender.Role.ADMIN, Long.toString(++entries), language, Map.of());
    }

    private static boolean isCommand(String line) {
        return !line.isEmpty() && !line.startsWith("#");
    }

    private Outcome rule(String line, Request request) {
        Outcome outcome = referee.rule(line, request);
        return outcome instanceof Ruling && isDamaged(line) ? wrongEncoding() : outcome;
    }

    /** A name in an old Windows code page would otherwise come back damaged, in a ruling that looks sound. */
    private static boolean isDamaged(String line) {
        return line.indexOf(UNDECODABLE) >= 0;
    }

    private static Refusal wrongEncoding() {
        return Refusal.of(CommonError.BAD_OPTION, 0, TerminalText.WORDS.say("batch.encoding"));
    }
}
