package dev.arbitro.game.poker.draw;

import static dev.arbitro.game.poker.draw.DrawWords.WORDS;

import dev.arbitro.core.HandDrawer;
import dev.arbitro.core.Json;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.art.HandPicture;
import dev.arbitro.game.poker.notation.CardError;
import dev.arbitro.game.poker.parsing.LooseCards;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.wording.CardJson;
import dev.arbitro.game.poker.wording.CardNames;
import java.util.List;

/** {@code /hand} for cards. They belong to no deal, so any may repeat. */
public final class CardDrawer implements HandDrawer {
    @Override
    public Ruling draw(Input input, Request request) {
        LooseCards typed = LooseCards.of(input, request.language());
        FirstRefusal faults = new FirstRefusal();
        typed.check(input, term -> false, faults);
        int size = typed.group().size();
        // Bare digits are as likely to be tiles that lack their suit.
        boolean isDigits = !typed.group().hasSuits() && input.text().matches("[\\d\\p{Punct} ]*");
        if (size == 0 || size > MAX_PIECES || isDigits) {
            int position = (size == 0 || isDigits) && faults.isEmpty() ? -1 : input.end();
            faults.add(Refusal.of(CardError.CARD_COUNT, position, WORDS.say("sketch.count", MAX_PIECES, size)));
        }
        // Of the games' refusals the one that read furthest is shown, and Kx began as a card.
        boolean beganAsCard = input.text().matches("(?is)[akqjt]\\S?(?: .*)?");
        faults.throwFirst(refusal -> refusal.at(refusal.position() + (beganAsCard ? 1 : 0))
                .withExample(WORDS.say("example.hand").plain(request.language())));
        return new DrawnHand(
                typed.cards(), typed.group().hasSuits() ? typed.reader().assumptions() : List.of());
    }

    @Override
    public Text howToAsk() {
        return WORDS.say("sketch.how");
    }

    private record DrawnHand(List<Card> cards, List<Text> assumptions) implements Ruling {
        @Override
        public Reply reply() {
            Text names = CardNames.of(cards);
            Reply.Builder reply = Reply.titled(names).picture(names, language -> HandPicture.plain(cards));
            assumptions.forEach(reply::note);
            return reply.build();
        }

        @Override
        public void writeFields(Json json) {
            CardJson.write(json, "cards", cards);
        }
    }
}
