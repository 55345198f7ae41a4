package dev.arbitro.core.builtin;

import static dev.arbitro.core.builtin.BuiltinWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Game;
import dev.arbitro.core.Json;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Settings;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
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
        return new Welcome(games, request.settings());
    }

    /** One example for each game, so that it fits on a phone's screen. */
    private record Welcome(ShownGames games, Settings settings) implements Ruling {

        @Override
        public Reply reply() {
            Reply.Builder reply = Reply.titled(WORDS.say("start.title"))
                    .paragraph(WORDS.lines("start.welcome"))
                    .paragraph(
                            games.in(settings).stream().map(Welcome::exampleOf).toList())
                    .note(WORDS.say("start.more"));
            if (games.hidesAny(settings)) {
                reply.note(WORDS.say("help.hidden"));
            }
            return reply.build();
        }

        private static Text exampleOf(Game game) {
            return WORDS.say(
                    "start.game",
                    game.title(),
                    game.commands().get(0).usage().shownExamples().get(0));
        }

        @Override
        public void writeFields(Json json) {
            new CommandList(games, settings).writeFields(json);
        }
    }
}
