package dev.arbitro.game.poker.hand;

import static dev.arbitro.game.poker.hand.HandWords.WORDS;

import dev.arbitro.core.Outcome;
import dev.arbitro.core.Question;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.keypad.KeypadPage;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.keypad.HandKeypad;
import dev.arbitro.game.poker.reading.LooseCards;
import dev.arbitro.game.poker.reading.query.WildSettings;
import dev.arbitro.game.poker.reading.scan.CardError;
import dev.arbitro.game.poker.reading.scan.Notation;
import dev.arbitro.game.poker.reading.scan.TypedCard;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.HandOrder;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Wilds;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Asks for a hand's cards, one at a time.
 *
 * @param state the text of a {@code /poker} command: any options, then the cards accepted so far as they were typed. An
 *     earlier suit letter settles a later {@code c}, but a card that was shown never changes. Chats store it, so the
 *     format must stay readable
 */
record CardDialogue(String state, Request request) {

    Question ask() {
        return ask(Optional.empty());
    }

    /** A rejected answer leaves the state as it was. */
    Outcome accept(Input answer) {
        try {
            String shown = LooseCards.of(Input.of(state), request).withSuitsPinned();
            CardDialogue longer = new CardDialogue((shown + " " + cardsOf(answer)).strip(), request);
            HandQuery hand = longer.hand();
            if (hand.cards().size() < hand.fewestCards()) {
                return longer.ask();
            }
            HandRuling ruling = HandRuling.of(hand);
            boolean isPlain =
                    ruling.order() == HandOrder.HIGH && hand.rules().wilds().isNone();
            return isItalianCommandLine() && isPlain ? new ItalianTranscript(ruling) : ruling;
        } catch (RefusalException refused) {
            return ask(Optional.of(refused.refusal()));
        }
    }

    /** A chat may give several at once. The command line, whose transcript is fixed, takes one, and in Italian no English suit. */
    private String cardsOf(Input answer) {
        LooseCards typed = LooseCards.read(answer, request);
        int size = typed.cards().size();
        if (size == 0 || !typed.hasSuits() || (size > 1 && !request.inChat())) {
            throw Refusal.of(CardError.CARD_COUNT, 0, WORDS.say("dialogue.one-card"))
                    .toException();
        }
        TypedCard first = typed.parts().cards().get(0);
        if (isItalianCommandLine() && first.notation().equals(Optional.of(Notation.ENGLISH))) {
            Text reason = WORDS.say("dialogue.italian-only", first.word().quoted());
            throw Refusal.of(CardError.BAD_CARD, 0, reason).toException();
        }
        return typed.parts().pieces().stream().map(piece -> piece.word().text()).collect(Collectors.joining(" "));
    }

    private boolean isItalianCommandLine() {
        return !request.inChat() && request.language() == Language.IT;
    }

    private HandQuery hand() {
        return new LoneHandReader(Input.of(state), request).soFar();
    }

    private Question ask(Optional<Refusal> rejection) {
        HandQuery hand = hand();
        List<Card> cards = hand.cards();
        Text question = WORDS.say("dialogue.ask", cards.size() + 1, hand.fewestCards());
        Reply.Builder reply = keypadAt(hand).reply().toBuilder();
        rejection.ifPresent(why ->
                reply.title(Text.join(" ", List.of(why.reason(), question))).paragraph(why.advice()));
        if (cards.isEmpty() && rejection.isEmpty()) {
            reply.paragraph(WORDS.say("card.how"));
        }
        reply.notes(hand.assumptions());
        Refusal unanswered = HandCheck.wrongCount(cards.size(), hand.rules().variant(), request.language());
        Text prompt = WORDS.say("dialogue.prompt");
        return new Question(reply.build(), state, prompt, WORDS.say("dialogue.placeholder"), rejection, unanswered);
    }

    private KeypadPage keypadAt(HandQuery hand) {
        Optional<PokerRules> namedGame = Optional.of(hand.rules().with(Wilds.NONE))
                .filter(rules -> rules.deck().equals(hand.offered()));
        List<String> wilds = new ArrayList<>(WildSettings.wordsFor(hand.rules(), request.settings()));
        // Jokers that were dealt need no option, and one would keep out the second.
        wilds.remove("jokers:1");
        return KeypadPage.after("poker", HandKeypad.EMPTY, HandKeypad.tapsFor(namedGame, wilds, hand.cards()), request);
    }
}
