package dev.arbitro.game.shout;

import static dev.arbitro.game.shout.ShoutWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.shout.rules.Shout;
import dev.arbitro.game.shout.rules.WordOfPower;
import java.util.stream.Stream;

/** Every shout with its words. */
record ShoutList() implements Ruling {

    @Override
    public Reply reply() {
        return Reply.titled(WORDS.say("list.title", Shout.values().length))
                .paragraph(Stream.of(Shout.values())
                        .map(shout -> WORDS.say("list.shout", Lexicon.spell(shout.words()), Lexicon.name(shout)))
                        .toList())
                .build();
    }

    @Override
    public void writeFields(Json json) {
        json.object("shouts", () -> {
            for (Shout shout : Shout.values()) {
                json.field(
                        Ids.of(shout),
                        shout.words().stream().map(WordOfPower::spelling).toList());
            }
        });
    }
}
