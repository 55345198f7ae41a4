package dev.arbitro.core.builtin;

import static dev.arbitro.core.builtin.BuiltinWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import java.util.List;

/** {@code /start}: Telegram's welcome. Any text after it is a link's payload, and is ignored. */
public final class StartCommand implements Command {

    private static final Usage USAGE =
            Usage.of("start", "text", WORDS, List.of(""), Usage.Trait.WORKS_BARE, Usage.Trait.UNLISTED);

    private final ShownGames games;

    StartCommand(ShownGames games) {
        this.games = games;
    }

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        return new CommandList(WORDS.say("start.title"), WORDS.lines("start.welcome"), games, request.settings());
    }
}
