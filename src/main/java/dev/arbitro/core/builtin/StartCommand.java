package dev.arbitro.core.builtin;

import static dev.arbitro.core.builtin.BuiltinWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import java.util.List;

/** {@code /start}: Telegram's welcome. Any text after it is a link's payload, and is ignored. */
public final class StartCommand implements Command {

    private static final Usage USAGE =
            Usage.of("start", "text", WORDS, List.of(""), Usage.Trait.WORKS_BARE, Usage.Trait.UNLISTED);

    private final HelpCommand help;

    StartCommand(HelpCommand help) {
        this.help = help;
    }

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        CommandList front = help.front(request.settings());
        return Ruling.of(() -> welcome(front), front::writeFields);
    }

    /** An example for each game, above the buttons of the first page of help. */
    private static Reply welcome(CommandList front) {
        List<Text> examples = front.games().stream()
                .map(game -> game.commands().get(0).usage().shownExamples().get(0))
                .toList();
        return front.finish(Reply.titled(WORDS.say("start.title"))
                .paragraph(WORDS.say("start.welcome"))
                .paragraph(examples));
    }
}
