package dev.arbitro.game.poker.notation;

import static dev.arbitro.game.poker.wording.Words.WORDS;

import dev.arbitro.core.Faults;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Language;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** One answer in the card-by-card dialogue. */
public final class DialogueAnswer {
    private DialogueAnswer() {}

    /**
     * The answer's cards as typed, one word each. A chat may give several at once. The command line, whose transcript
     * is fixed, takes one, and in Italian refuses English suits.
     *
     * @throws Refused for anything but cards
     */
    public static String cards(Input answer, Request request) {
        Faults faults = new Faults();
        Pile pile = Pile.of(answer.words());
        new CardReader(List.of(pile), request.language()).checkSpelling(faults);
        faults.throwFirst();
        if (pile.size() == 0 || (pile.size() > 1 && !request.inChat())) {
            throw Refusal.of(CardError.CARD_COUNT, 0, WORDS.say("dialogue.one-card"))
                    .raised();
        }
        TypedCard first = pile.cards().get(0);
        if (isItalianCommandLine(request) && first.notation().equals(Optional.of(Notation.ENGLISH))) {
            throw Refusal.of(
                            CardError.BAD_CARD,
                            0,
                            WORDS.say("dialogue.italian-only", first.word().quoted()))
                    .raised();
        }
        return pile.cards().stream().map(card -> card.word().text()).collect(Collectors.joining(" "));
    }

    public static boolean isItalianCommandLine(Request request) {
        return !request.inChat() && request.language() == Language.IT;
    }
}
