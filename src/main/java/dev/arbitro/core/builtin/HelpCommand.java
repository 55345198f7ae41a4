package dev.arbitro.core.builtin;

import static dev.arbitro.core.builtin.BuiltinWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.CommandHelp;
import dev.arbitro.core.CommandRegistry;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.input.Input;
import java.util.List;

/** {@code /help}: every command, or one in full. */
public final class HelpCommand implements Command {

    private static final Usage USAGE =
            Usage.of("help", "command", WORDS, List.of("riichi", ""), Usage.Trait.WORKS_BARE);

    private final CommandRegistry commands;

    HelpCommand(CommandRegistry commands) {
        this.commands = commands;
    }

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        if (input.isEmpty()) {
            return new CommandList(WORDS.say("help.title"), List.of(), commands.listed());
        }
        String name = CommandLine.of(input.text()).name();
        return commands.find(name)
                .<Outcome>map(command -> new CommandHelp(command.usage(), false))
                .orElseGet(() -> refuse(name));
    }

    @Override
    public Hints hints(Input input, Request request) {
        return Hints.texts(commands.listed().stream().map(Usage::name).toList());
    }

    private Refusal refuse(String name) {
        Refusal unknown = commands.unknown(name, Input.of(""));
        return Refusal.of(unknown.code(), 0, unknown.reason())
                .withRepairs(() -> unknown.repairs().get().stream()
                        .map(meant -> Fix.of(USAGE.line(meant.line().substring(1))))
                        .toList())
                .withExample(USAGE.line(""));
    }
}
