package dev.arbitro.core;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Bundle;
import java.util.List;

/** {@code /start}: Telegram's welcome. Any text after it is a link's payload, and is ignored. */
record StartCommand(Referee referee) implements Command {

    private static final Usage USAGE =
            Usage.of("start", "text", Bundle.CORE, List.of(""), Usage.Trait.WORKS_BARE, Usage.Trait.UNLISTED);

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        return new CommandList(Bundle.CORE.say("start.title"), Bundle.CORE.lines("start.welcome"), referee.listed());
    }
}
