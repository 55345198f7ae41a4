package dev.arbitro.game.poker.draw;

import static dev.arbitro.game.poker.draw.DrawWords.WORDS;

import dev.arbitro.core.HandDrawer;
import dev.arbitro.core.Json;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.art.HandPicture;
import dev.arbitro.game.poker.wording.CardJson;
import dev.arbitro.game.poker.wording.CardNames;

/** {@code /hand} for cards. */
public final class CardDrawer implements HandDrawer {
    @Override
    public Ruling draw(Input input, Request request) {
        return new DrawnHand(LooseCards.read(input, MAX_PIECES, request.language()));
    }

    @Override
    public Text howToAsk() {
        return WORDS.say("sketch.how");
    }

    private record DrawnHand(LooseCards typed) implements Ruling {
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
