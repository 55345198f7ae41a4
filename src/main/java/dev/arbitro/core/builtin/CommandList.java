package dev.arbitro.core.builtin;

import static dev.arbitro.core.builtin.BuiltinWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Game;
import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Settings;
import dev.arbitro.core.Usage;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The commands that a chat is shown, game by game and each with an example. */
record CommandList(ShownGames games, Settings settings) implements Ruling {

    @Override
    public Reply reply() {
        Reply.Builder reply = Reply.titled(WORDS.say("help.title"));
        List<Usage> left = new ArrayList<>(games.commands(settings));
        for (Game game : games.in(settings)) {
            List<Usage> own = game.commands().stream()
                    .map(Command::usage)
                    .filter(left::contains)
                    .toList();
            reply.section(game.title(), linesOf(own));
            left.removeAll(own);
        }
        reply.section(WORDS.say("help.any-game"), linesOf(left));
        if (games.hidesAny(settings)) {
            reply.note(WORDS.say("help.hidden"));
        }
        return reply.build();
    }

    private static List<Text> linesOf(List<Usage> usages) {
        return usages.stream()
                .flatMap(usage ->
                        Stream.of(usage.summary(), usage.shownExamples().get(0)))
                .toList();
    }

    @Override
    public void writeFields(Json json) {
        json.field(
                "commands", games.commands(settings).stream().map(Usage::name).toList());
    }
}
