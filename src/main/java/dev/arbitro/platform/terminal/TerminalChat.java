package dev.arbitro.platform.terminal;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.Envelope;
import dev.arbitro.core.Place;
import dev.arbitro.core.Posting;
import dev.arbitro.core.chat.ChatAction;
import dev.arbitro.core.chat.ChatService;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.referee.Referee;
import dev.arbitro.core.text.Language;
import dev.arbitro.platform.DaemonThreads;
import dev.arbitro.platform.PostScheduler;
import dev.arbitro.platform.Poster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;

/** The chat in a terminal: the same commands, settings and dialogues as the bots have. */
public final class TerminalChat {

    private static final Set<String> QUIT_WORDS = Set.of("quit", "exit", "esci");
    private static final Place PLACE = Place.wholeChat(new ChatId("terminal", "local"));

    private final Referee referee;
    private final ChatService chatService;
    private final Language language;
    private final Stdio stdio;
    private final Path history;

    public TerminalChat(Referee referee, ChatService chatService, Language language, Stdio stdio, Path history) {
        this.referee = referee;
        this.language = language;
        this.chatService = chatService;
        this.stdio = stdio;
        this.history = history;
    }

    /** Terminals share their settings and games, but each has its own dialogue. */
    private Sender sender() {
        return sender(language, Long.toString(ProcessHandle.current().pid()), Posting.POSSIBLE);
    }

    /** For a command that is run outside the chat. */
    static Sender sender(Language language, String user) {
        return sender(language, user, Posting.NOBODY_LISTENS);
    }

    /** Each line is a new source. */
    private static Sender sender(Language language, String user, Posting posting) {
        Envelope envelope = Envelope.from(System.getProperty("user.name", "")).with(posting);
        return new Sender(PLACE, user, Sender.Role.ADMIN, UUID.randomUUID().toString(), language, Map.of(), envelope);
    }

    public void run(Function<List<Poster>, PostScheduler> schedulers) throws IOException {
        if (stdio.isTerminal()) {
            stdio.println(TerminalText.WORDS.say("chat.welcome").plain(language));
        }
        try (Keyboard keyboard = keyboard();
                PostScheduler scheduler = schedulers.apply(List.of(new Printer(keyboard, stdio)))) {
            DaemonThreads.named("scheduler").newThread(scheduler::run).start();
            converse(keyboard);
        }
    }

    /** Prints the clock's posts between the replies. */
    private record Printer(Keyboard keyboard, Stdio stdio) implements Poster {
        @Override
        public String platform() {
            return PLACE.chat().platform();
        }

        @Override
        public Delivery post(Place place, Response post, String nonce) {
            try {
                keyboard.printAbove(TerminalText.of(stdio).format(post.rendered(), false) + "\n", stdio);
                return new Delivery.Sent();
            } catch (IOException closed) {
                return new Delivery.Failed(closed.toString());
            }
        }
    }

    private Keyboard keyboard() throws IOException {
        if (stdio.isTerminal()) {
            return LineEditor.onSystemTerminal(new TabCompleter(referee, chatService, sender()), history);
        }
        BoundedLines lines = new BoundedLines(stdio.typed());
        return prompt -> lines.next();
    }

    void converse(Keyboard keyboard) throws IOException {
        Optional<Response.Prompt> open = Optional.empty();
        while (true) {
            String line = keyboard.read(open.map(prompt -> prompt.label() + " ").orElse("> "));
            if (line == null || QUIT_WORDS.contains(CommandLine.of(line).name())) {
                return;
            }
            if (!line.isBlank()) {
                boolean answers = open.isPresent() && !CommandLine.opensWithSlash(line);
                Response response = chatService.respond(
                        sender(),
                        answers
                                ? ChatAction.Answer.toDialogue(line, Long.toString(System.nanoTime()))
                                : new ChatAction.Typed(line, false));
                stdio.println(
                        TerminalText.of(stdio).format(response.rendered(), response.kind() == Response.Kind.REFUSAL)
                                + "\n");
                boolean asksAgain = response.kind() == Response.Kind.REFUSAL
                        && response.prompt().isPresent();
                open = asksAgain ? open : response.prompt();
            }
        }
    }
}
