package dev.arbitro.game.poker.hand;

import static dev.arbitro.game.poker.hand.HandWords.WORDS;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.reading.LooseCards;
import dev.arbitro.game.poker.reading.scan.CardError;
import dev.arbitro.game.poker.reading.scan.Cards;
import dev.arbitro.game.poker.reading.scan.Notation;
import dev.arbitro.game.poker.reading.scan.TypedCard;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.wording.CardNames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** One answer in the card-by-card dialogue. */
final class DialogueAnswer {
    private DialogueAnswer() {}

    /**
     * The answer's cards as typed. A chat may give several at once. The command line, whose transcript is fixed, takes
     * one, and in Italian refuses English suits.
     *
     * @throws RefusalException for anything but cards with suits
     */
    static String cards(Input answer, Request request) {
        LooseCards typed = LooseCards.read(answer, request);
        int size = typed.cards().size();
        if (size == 0 || !typed.hasSuits() || (size > 1 && !request.inChat())) {
            throw Refusal.of(CardError.CARD_COUNT, 0, WORDS.say("dialogue.one-card"))
                    .toException();
        }
        List<Cards> pieces = typed.parts().pieces();
        TypedCard first = pieces.get(0).cards().get(0);
        if (isItalianCommandLine(request) && first.notation().equals(Optional.of(Notation.ENGLISH))) {
            throw Refusal.of(
                            CardError.BAD_CARD,
                            0,
                            WORDS.say("dialogue.italian-only", first.word().quoted()))
                    .toException();
        }
        return pieces.stream().map(piece -> piece.word().text()).collect(Collectors.joining(" "));
    }

    /** The text with each card of suit {@code c} written as the symbol that it now stands for, so that it cannot change. */
    static String withSuitsPinned(String text, Request request) {
        Input input = Input.of(text);
        LooseCards typed = LooseCards.of(input, request);
        Map<Word, String> pinned = new HashMap<>();
        int index = 0;
        for (Cards piece : typed.parts().pieces()) {
            List<Card> cards =
                    typed.cards().subList(index, index + piece.cards().size());
            if (piece.cards().stream().anyMatch(TypedCard::hasAmbiguousSuit)) {
                pinned.put(piece.word(), CardNames.typed(cards));
            }
            index += cards.size();
        }
        return input.replacing(pinned);
    }

    static boolean isItalianCommandLine(Request request) {
        return !request.inChat() && request.language() == Language.IT;
    }
}
