package dev.arbitro.game.shout;

import static dev.arbitro.game.shout.ShoutWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.shout.rules.Verdict;
import dev.arbitro.game.shout.rules.WordOfPower;
import java.util.Locale;
import java.util.OptionalInt;

/** A shout: how many words, what they mean, and how long until the next. */
record ShoutRuling(Verdict.Shouted shouted) implements Ruling {

    @Override
    public Reply reply() {
        String spelling = Lexicon.spell(shouted.words());
        Text title = WORDS.say(
                "ruling.title", shouted.count(), spelling.toUpperCase(Locale.ROOT), Lexicon.name(shouted.shout()));
        Reply.Builder reply = Reply.titled(title)
                .paragraph(shouted.words().stream()
                        .map(word -> WORDS.say(
                                "ruling.word", Text.of(word.spelling()).capitalized(), Lexicon.meaning(word)))
                        .toList());
        cooldown().ifPresent(seconds -> reply.paragraph(WORDS.say("ruling.cooldown", seconds)));
        if (shouted.respelled()) {
            reply.note(WORDS.say("ruling.respelled", spelling));
        }
        return reply.build();
    }

    @Override
    public void writeFields(Json json) {
        json.field("count", shouted.count())
                .field(
                        "words",
                        shouted.words().stream().map(WordOfPower::spelling).toList())
                .field("shout", Ids.of(shouted.shout()));
        cooldown().ifPresent(seconds -> json.field("cooldown", seconds));
    }

    private OptionalInt cooldown() {
        return shouted.words().get(shouted.count() - 1).cooldown();
    }
}
