package dev.arbitro.game.poker.hand;

import static dev.arbitro.game.poker.hand.HandWords.WORDS;

import dev.arbitro.core.Outcome;
import dev.arbitro.core.Question;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.keypad.KeypadPage;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.keypad.HandKeypad;
import dev.arbitro.game.poker.reading.query.WildSettings;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.HandOrder;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Wilds;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Asks for a hand's cards, one at a time. */
final class CardDialogue {

    /**
     * The text of a {@code /poker} command: any options, then the cards accepted so far as they were typed.
     * An earlier suit letter settles a later {@code c}, but a card that was shown never changes.
     * Chats store it, so the format must stay readable.
     */
    private final String state;

    private final Request request;

    CardDialogue(String state, Request request) {
        this.state = state;
        this.request = request;
    }

    Question ask() {
        return ask(state, read(state), Optional.empty());
    }

    /** A rejected answer leaves the state as it was. */
    Outcome accept(Input answer) {
        try {
            String longer = (DialogueAnswer.withSuitsPinned(state, request) + " "
                            + DialogueAnswer.cards(answer, request))
                    .strip();
            HandQuery hand = read(longer);
            if (hand.cards().size() < hand.fewestCards()) {
                return ask(longer, hand, Optional.empty());
            }
            HandRuling ruling = HandRuling.of(hand);
            return DialogueAnswer.isItalianCommandLine(request)
                            && ruling.order() == HandOrder.HIGH
                            && hand.rules().wilds().isNone()
                    ? new ItalianTranscript(ruling)
                    : ruling;
        } catch (RefusalException refused) {
            return ask(state, read(state), Optional.of(refused.refusal()));
        }
    }

    private HandQuery read(String text) {
        return new LoneHandReader(Input.of(text), request).soFar();
    }

    private Question ask(String text, HandQuery hand, Optional<Refusal> rejection) {
        List<Card> cards = hand.cards();
        Text question = WORDS.say("dialogue.ask", cards.size() + 1, hand.fewestCards());
        Reply.Builder reply = keypadAt(hand).toBuilder();
        rejection.ifPresent(why ->
                reply.title(Text.join(" ", List.of(why.reason(), question))).paragraph(why.advice()));
        if (cards.isEmpty() && rejection.isEmpty()) {
            reply.paragraph(WORDS.say("card.how"));
        }
        hand.assumptions().forEach(reply::note);
        return new Question(
                reply.build(),
                text,
                WORDS.say("dialogue.prompt"),
                WORDS.say("dialogue.placeholder"),
                rejection,
                LoneHandReader.wrongCount(cards.size(), hand.rules().variant(), request.language()));
    }

    private Reply keypadAt(HandQuery hand) {
        Optional<PokerRules> namedGame = Optional.of(hand.rules().with(Wilds.NONE))
                .filter(rules -> rules.deck().equals(hand.offered()));
        return KeypadPage.after(
                        "poker",
                        HandKeypad.EMPTY,
                        HandKeypad.tapsFor(namedGame, wildOptions(hand), hand.cards()),
                        request)
                .reply();
    }

    /** Jokers that were dealt need no option, and one would keep out the second. */
    private List<String> wildOptions(HandQuery hand) {
        List<String> options = new ArrayList<>(WildSettings.wordsFor(
                hand.rules().wilds(), hand.rules().variant().takesWilds() ? request.settings() : Settings.NONE));
        options.remove("jokers:1");
        return options;
    }
}
