package dev.arbitro.game.poker.hand;

import static dev.arbitro.game.poker.hand.HandWords.WORDS;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.notation.CardError;
import dev.arbitro.game.poker.notation.CardGroup;
import dev.arbitro.game.poker.notation.CardRun;
import dev.arbitro.game.poker.notation.Notation;
import dev.arbitro.game.poker.notation.TypedCard;
import dev.arbitro.game.poker.parsing.LooseCards;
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
        FirstRefusal faults = new FirstRefusal();
        LooseCards typed = LooseCards.of(answer, request.language());
        typed.check(answer, term -> false, faults);
        faults.throwFirst();
        CardGroup group = typed.group();
        if (group.size() == 0 || !group.hasSuits() || (group.size() > 1 && !request.inChat())) {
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
        return group.runs().stream().map(run -> run.word().text()).collect(Collectors.joining(" "));
    }

    /** The text with each card of suit {@code c} written as the symbol that it now stands for, so that it cannot change. */
    static String withSuitsPinned(String text, Request request) {
        Input input = Input.of(text);
        LooseCards typed = LooseCards.of(input, request.language());
        Map<Word, String> pinned = new HashMap<>();
        int index = 0;
        for (CardRun run : typed.group().runs()) {
            List<Card> cards = typed.cards().subList(index, index + run.cards().size());
            if (run.cards().stream().anyMatch(TypedCard::hasAmbiguousSuit)) {
                pinned.put(run.word(), CardNames.typed(cards));
            }
            index += cards.size();
        }
        return input.replacing(pinned);
    }

    static boolean isItalianCommandLine(Request request) {
        return !request.inChat() && request.language() == Language.IT;
    }
}
