package dev.arbitro.game.poker.hand;

import static dev.arbitro.game.poker.hand.HandWords.WORDS;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.notation.CardError;
import dev.arbitro.game.poker.notation.CardGroup;
import dev.arbitro.game.poker.notation.CardReader;
import dev.arbitro.game.poker.notation.Notation;
import dev.arbitro.game.poker.notation.TypedCard;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** One answer in the card-by-card dialogue. */
final class DialogueAnswer {
    private DialogueAnswer() {}

    /**
     * The answer's cards as typed, one word each. A chat may give several at once. The command line, whose transcript
     * is fixed, takes one, and in Italian refuses English suits.
     *
     * @throws Refused for anything but cards
     */
    static String cards(Input answer, Request request) {
        FirstRefusal faults = new FirstRefusal();
        CardGroup group = CardGroup.of(answer.words());
        new CardReader(List.of(group), request.language()).checkSpelling(faults);
        faults.throwFirst();
        if (group.size() == 0 || (group.size() > 1 && !request.inChat())) {
            throw Refusal.of(CardError.CARD_COUNT, 0, WORDS.say("dialogue.one-card"))
                    .toException();
        }
        TypedCard first = group.cards().get(0);
        if (isItalianCommandLine(request) && first.notation().equals(Optional.of(Notation.ENGLISH))) {
            throw Refusal.of(
                            CardError.BAD_CARD,
                            0,
                            WORDS.say("dialogue.italian-only", first.word().quoted()))
                    .toException();
        }
        return group.cards().stream().map(card -> card.word().text()).collect(Collectors.joining(" "));
    }

    static boolean isItalianCommandLine(Request request) {
        return !request.inChat() && request.language() == Language.IT;
    }
}
