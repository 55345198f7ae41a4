package dev.arbitro.core;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Line;
import dev.arbitro.core.text.Bundle;
import java.util.List;

/** {@code /help}: every command, or one in full. */
record HelpCommand(Referee referee) implements Command {

    private static final Usage USAGE =
            Usage.of("help", "command", Bundle.CORE, List.of("riichi", ""), Usage.Trait.WORKS_BARE);

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        if (input.isEmpty()) {
            return new CommandList(Bundle.CORE.say("help.title"), List.of(), referee.listed());
        }
        String name = Line.of(input.text()).name();
        return referee.find(name)
                .<Outcome>map(command -> new CommandHelp(command.usage(), false))
                .orElseGet(() -> referee.unknownCommand(name));
    }

    @Override
    public Hints hints(Input input, Request request) {
        return Hints.texts(referee.listed().stream().map(Usage::name).toList());
    }
}
