package dev.arbitro.core;

import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Clip;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/** The one entry point of every platform, which turns every exception into a refusal. */
public final class Referee {

    public static final int MAX_TEXT_LENGTH = 1000;

    /** What stands before the first space counts as the command's name up to this length, and as text beyond it. */
    private static final int MAX_NAME_LENGTH = 98;

    /** A line beyond this is too long whatever its command, so a reader can drop the rest. */
    public static final int MAX_LINE_LENGTH = MAX_NAME_LENGTH + 2 + 2 * MAX_TEXT_LENGTH;

    private final CommandRegistry commands;

    public Referee(CommandRegistry commands) {
        this.commands = commands;
    }

    /** The commands that menus and help list, in order. */
    public List<Usage> listed() {
        return commands.listed();
    }

    public Optional<Command> find(String name) {
        return commands.find(name);
    }

    /** Rules on a whole command line, whose slash is optional. */
    public Outcome rule(String typed, Request request) {
        if (typed.length() > MAX_TEXT_LENGTH && isTooLong(typed.substring(endOfName(typed)))) {
            return tooLong();
        }
        CommandLine line = CommandLine.of(typed);
        Command command = commands.find(line.name()).orElse(null);
        if (command == null) {
            return commands.unknown(line.name());
        }
        if (line.input().isEmpty() && !command.usage().has(Usage.Trait.WORKS_BARE)) {
            return new CommandHelp(command.usage(), true);
        }
        Outcome outcome = guarded(command, () -> command.rule(line.input(), request));
        if (outcome.effect().isPresent() && !request.inChat()) {
            return Refusal.of(CommonError.NOT_ALLOWED, 0, Bundle.CORE.say("effect.no-chat"))
                    .withExample(command.usage().line(""));
        }
        return outcome;
    }

    /** Gives a dialogue its next answer. */
    public Outcome resume(Dialogue dialogue, String answer, Request request) {
        Command command = commands.find(dialogue.command()).orElse(null);
        if (command == null) {
            return commands.unknown(dialogue.command());
        }
        // An overlong answer is one more answer to reject, and must not end the dialogue.
        Input input = Input.of(Clip.to(MAX_LINE_LENGTH, answer));
        return guarded(command, () -> command.resume(dialogue.state(), input, request));
    }

    /** The line that a button asks for, if its command still understands both the line and the change. */
    public Optional<String> amend(String commandLine, String change) {
        CommandLine line = CommandLine.of(commandLine);
        try {
            return find(line.name())
                    .flatMap(command -> command.amend(line.input(), change).map(command.usage()::line));
        } catch (RefusalException refused) {
            return Optional.empty();
        }
    }

    /** Logs a bug, and gives what the player is told about it. */
    public static Refusal failure(Throwable bug) {
        // The logger is fetched only here, so that a successful command never starts the logging system.
        LoggerFactory.getLogger(Referee.class).error("A command failed unexpectedly", bug);
        return Refusal.of(CommonError.INTERNAL_ERROR, 0, Bundle.CORE.say("refusal.internal"));
    }

    private static Outcome guarded(Command command, Supplier<Outcome> ruling) {
        Outcome outcome;
        try {
            outcome = ruling.get();
        } catch (RefusalException refused) {
            outcome = refused.refusal();
        } catch (RuntimeException | StackOverflowError | AssertionError bug) {
            return failure(bug);
        }
        return outcome instanceof Refusal refusal && refusal.example().isEmpty()
                ? refusal.withExample(command.usage().firstExample())
                : outcome;
    }

    private static int endOfName(String typed) {
        int space = typed.indexOf(' ');
        return space < 0 || space > MAX_NAME_LENGTH ? 0 : space + 1;
    }

    private static boolean isTooLong(String text) {
        return text.codePointCount(0, text.length()) > MAX_TEXT_LENGTH;
    }

    private static Refusal tooLong() {
        return Refusal.of(CommonError.TOO_LONG, MAX_TEXT_LENGTH, Bundle.CORE.say("refusal.long", MAX_TEXT_LENGTH))
                .withExample("/help");
    }
}
