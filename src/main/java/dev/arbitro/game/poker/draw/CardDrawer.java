package dev.arbitro.game.poker.draw;

import dev.arbitro.core.HandDrawer;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.art.HandPicture;
import dev.arbitro.game.poker.reading.LooseCards;
import dev.arbitro.game.poker.reading.scan.CardError;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.wording.CardJson;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.List;

/** {@code /hand} for cards. They belong to no deal, so any may repeat. */
public final class CardDrawer implements HandDrawer {

    private static final Bundle WORDS = PokerWords.WORDS.extendedBy(CardDrawer.class);

    @Override
    public Ruling draw(Input input, Request request) {
        String example = WORDS.say("example.hand").plain(request.language());
        LooseCards typed;
        try {
            typed = LooseCards.read(input, request);
        } catch (RefusalException refused) {
            // Of the games' refusals the one that read furthest is shown, and Kx began as a card.
            boolean beganAsCard = input.text().matches("(?is)[akqjt]\\S?(?: .*)?");
            Refusal refusal = refused.refusal();
            throw refusal.at(refusal.position() + (beganAsCard ? 1 : 0))
                    .withExample(example)
                    .toException();
        }
        int size = typed.cards().size();
        // Bare digits are as likely to be tiles that lack their suit.
        boolean isDigits = !typed.hasSuits() && input.text().matches("[\\d\\p{Punct} ]*");
        if (size == 0 || size > MAX_PIECES || isDigits) {
            throw Refusal.of(
                            CardError.CARD_COUNT,
                            size == 0 || isDigits ? -1 : input.end(),
                            WORDS.say("sketch.count", MAX_PIECES, size))
                    .withExample(example)
                    .toException();
        }
        List<Card> cards = typed.cards();
        Text names = CardNames.of(cards);
        Reply.Builder reply = Reply.titled(names)
                .picture(names, language -> HandPicture.plain(cards))
                .notes(typed.hasSuits() ? typed.dealer().assumptions(false) : List.of());
        return Ruling.of(reply::build, json -> CardJson.write(json, "cards", cards));
    }

    @Override
    public Text howToAsk() {
        return WORDS.say("sketch.how");
    }
}
