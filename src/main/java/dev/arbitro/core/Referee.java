package dev.arbitro.core;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Line;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Clip;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/** The one entry point of every platform, and the boundary that no exception crosses. */
public final class Referee {

    public static final int LONGEST_TEXT = 1000;

    /** What stands before the first space counts as the command's name up to this length, and as text beyond it. */
    private static final int LONGEST_NAME = 98;

    /** A line beyond this is too long whatever its command, so a reader need keep no more of it. */
    public static final int LONGEST_LINE = LONGEST_NAME + 2 + 2 * LONGEST_TEXT;

    private final Map<String, Command> commands = new LinkedHashMap<>();

    public Referee(List<Game> games) {
        List<Sketcher> sketchers = new ArrayList<>();
        List<Setting<?>> settings = new ArrayList<>(List.of(Setting.LANGUAGE));
        for (Game game : games) {
            game.commands().forEach(this::register);
            game.sketcher().ifPresent(sketchers::add);
            settings.addAll(game.settings());
        }
        register(new HandCommand(sketchers));
        register(new SettingsCommand(settings));
        register(new HelpCommand(this));
        register(new StartCommand(this));
    }

    private void register(Command command) {
        if (commands.putIfAbsent(command.usage().name(), command) != null) {
            throw new IllegalArgumentException(
                    "two commands are named " + command.usage().name());
        }
    }

    /** The commands that menus and help list, in order. */
    public List<Usage> listed() {
        return commands.values().stream()
                .map(Command::usage)
                .filter(usage -> !usage.has(Usage.Trait.UNLISTED))
                .toList();
    }

    public Optional<Command> find(String name) {
        return Optional.ofNullable(commands.get(name));
    }

    /** Rules on a whole command line, whose slash is optional. */
    public Outcome rule(String typed, Request request) {
        if (typed.length() > LONGEST_TEXT && isTooLong(typed.substring(endOfName(typed)))) {
            return tooLong();
        }
        Line line = Line.of(typed);
        Command command = commands.get(line.name());
        if (command == null) {
            return unknownCommand(line.name());
        }
        if (line.input().isEmpty() && !command.usage().has(Usage.Trait.WORKS_BARE)) {
            return new CommandHelp(command.usage(), true);
        }
        return guarded(command, () -> command.rule(line.input(), request));
    }

    /** Gives a dialogue its next answer. */
    public Outcome resume(Dialogue dialogue, String answer, Request request) {
        Command command = commands.get(dialogue.command());
        if (command == null) {
            return unknownCommand(dialogue.command());
        }
        // An overlong answer is one more answer to reject, and must not end the dialogue.
        Input input = Input.of(Clip.to(LONGEST_LINE, answer));
        return guarded(command, () -> command.resume(dialogue.state(), input, request));
    }

    /** The line that a button asks for, if its command still understands both the line and the change. */
    public Optional<String> amend(String commandLine, String change) {
        Line line = Line.of(commandLine);
        try {
            return find(line.name())
                    .flatMap(command -> command.amend(line.input(), change).map(command.usage()::line));
        } catch (Refused refused) {
            return Optional.empty();
        }
    }

    /** Logs a bug, and gives what the player is told about it. */
    public static Refusal failure(Throwable bug) {
        // Looked up here, so that a command that goes well never starts the logging system.
        LoggerFactory.getLogger(Referee.class).error("A command failed unexpectedly", bug);
        return Refusal.of(CommonError.INTERNAL_ERROR, 0, Bundle.CORE.say("refusal.internal"));
    }

    Refusal unknownCommand(String name) {
        Text reason = Bundle.CORE.say("refusal.command", PlayerText.typed("/" + name));
        Refusal refusal = Refusal.of(CommonError.UNKNOWN_COMMAND, 0, reason);
        return Spelling.nearest(name, commands.keySet())
                .flatMap(this::find)
                .map(Command::usage)
                .map(meant -> refusal.withAdvice(Bundle.CORE.say("refusal.meant", meant.line("")))
                        .withExample(meant.firstExample()))
                .orElseGet(() -> refusal.withExample("/help"));
    }

    private static Outcome guarded(Command command, Supplier<Outcome> ruling) {
        Outcome outcome;
        try {
            outcome = ruling.get();
        } catch (Refused refused) {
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
        return space < 0 || space > LONGEST_NAME ? 0 : space + 1;
    }

    private static boolean isTooLong(String text) {
        return text.codePointCount(0, text.length()) > LONGEST_TEXT;
    }

    private static Refusal tooLong() {
        return Refusal.of(CommonError.TOO_LONG, LONGEST_TEXT, Bundle.CORE.say("refusal.long", LONGEST_TEXT))
                .withExample("/help");
    }
}
