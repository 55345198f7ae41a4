package dev.arbitro.game.poker;

import static dev.arbitro.game.poker.wording.Words.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Sketcher;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.art.HandPicture;
import dev.arbitro.game.poker.notation.LooseCards;
import dev.arbitro.game.poker.wording.CardNames;

/** {@code /hand} for cards. */
final class CardSketcher implements Sketcher {
    @Override
    public Ruling sketch(Input input, Request request) {
        return new Sketch(LooseCards.read(input, MOST_PIECES, request.language()));
    }

    @Override
    public Text howToAsk() {
        return WORDS.say("sketch.how");
    }

    private record Sketch(LooseCards typed) implements Ruling {
        @Override
        public Reply reply() {
            Text cards = CardNames.of(typed.cards());
            Reply.Builder reply = Reply.titled(cards).picture(cards, language -> HandPicture.plain(typed.cards()));
            typed.assumptions().forEach(reply::note);
            return reply.build();
        }

        @Override
        public void writeFields(Json json) {
            CardJson.write(json, "cards", typed.cards());
        }
    }
}
