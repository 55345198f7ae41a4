package dev.arbitro.platform.terminal;

import dev.arbitro.core.Dialogue;
import dev.arbitro.core.Json;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Question;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Upload;
import dev.arbitro.core.chat.ChatService;
import dev.arbitro.core.referee.Referee;
import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** One command from the command line, with its dialogue if it has one. */
public final class OneShot {

    private final Referee referee;
    private final Language language;
    private final Stdio stdio;
    private final boolean asJson;
    private final Optional<Path> image;

    public OneShot(Referee referee, Language language, Stdio stdio, boolean asJson, Optional<Path> image) {
        this.referee = referee;
        this.language = language;
        this.stdio = stdio;
        this.asJson = asJson;
        this.image = image;
    }

    /** Returns whether the command got a ruling. */
    public boolean run(String line) throws IOException {
        Outcome outcome = referee.rule(line, Request.outsideChat(language));
        if (outcome instanceof Question question && !asJson) {
            outcome = converse(
                    referee.identify(line, Request.outsideChat(language))
                            .orElseThrow()
                            .name(),
                    question);
            if (outcome instanceof Ruling ruling && ruling.transcript().isPresent()) {
                stdio.println(Text.join("\n", ruling.transcript().get()).plain(language));
                saveImage(ruling);
                return true;
            }
        }
        print(outcome);
        saveImage(outcome);
        return outcome instanceof Ruling;
    }

    /** As {@link #run}, for a command that keeps score: it shares the games of the terminal's chat. */
    public boolean runInChat(String line, Optional<Upload> file, ChatService chatService) throws IOException {
        Outcome outcome =
                chatService.settle(TerminalChat.sender(language, "command-line").sending(file), line);
        print(outcome);
        saveImage(outcome);
        return outcome instanceof Ruling;
    }

    private Outcome converse(String command, Question first) throws IOException {
        BoundedLines answers = new BoundedLines(stdio.typed());
        Outcome outcome = first;
        while (outcome instanceof Question question) {
            if (question.rejection().isPresent()) {
                stdio.println(question.rejection().get().reason().plain(language));
            }
            stdio.print(question.prompt().plain(language));
            String answer = answers.next();
            if (answer == null) {
                stdio.println("");
                return question.unanswered();
            }
            // A terminal echoes what is typed. A pipe does not, and its transcript should read the same.
            if (!stdio.isTerminal()) {
                stdio.println(PlayerText.typed(answer).plain(language));
            }
            outcome = referee.resume(new Dialogue(command, question.state()), answer, Request.outsideChat(language));
        }
        return outcome;
    }

    private void print(Outcome outcome) throws IOException {
        if (asJson) {
            stdio.out().write(new Json().add(outcome, language).bytes());
        } else {
            RenderedReply rendered = RenderedReply.withoutPicture(outcome.fullReply(), language);
            stdio.println(TerminalText.of(stdio).format(rendered, outcome instanceof Refusal));
        }
    }

    private void saveImage(Outcome outcome) throws IOException {
        if (image.isEmpty()) {
            return;
        }
        Optional<RenderedReply.Image> drawn =
                RenderedReply.withPicture(outcome.reply(), language).image();
        if (drawn.isPresent()) {
            Files.write(image.get(), drawn.get().png());
        } else {
            stdio.err()
                    .println(TerminalText.WORDS
                            .say("image.none", image.get().toString())
                            .plain(language));
        }
    }
}
