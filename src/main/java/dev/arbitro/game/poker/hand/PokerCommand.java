package dev.arbitro.game.poker.hand;

import static dev.arbitro.game.poker.hand.HandWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Keypad;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Usage;
import dev.arbitro.core.book.RuleBook;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.game.poker.keypad.HandKeypad;
import dev.arbitro.game.poker.notation.CardError;
import dev.arbitro.game.poker.parsing.Corrections;
import dev.arbitro.game.poker.parsing.GameOptions;
import dev.arbitro.game.poker.parsing.LooseCards;
import dev.arbitro.game.poker.parsing.Term;
import java.util.List;
import java.util.Optional;

/** {@code /poker}: names one hand, or asks for it card by card. */
public final class PokerCommand implements Command {
    private static final Usage USAGE = Usage.of(
            "poker",
            "cards",
            WORDS,
            List.of(
                    "Ah Kh 7s 7d Kc",
                    "AhKcQd2s board:3h7h9hJh4c game:omaha",
                    "A♠ 6♦ 7♥ 8♣ 9♠ game:shortdeck",
                    "7♠ 6♦ 4♥ 3♣ A♠ K♦ 7♥ game:razz"),
            Usage.Trait.WORKS_BARE);

    private final RuleBook book;

    public PokerCommand(RuleBook book) {
        this.book = book;
    }

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Optional<Keypad> keypad() {
        return Optional.of(HandKeypad.EMPTY);
    }

    @Override
    public Outcome rule(Input input, Request request) {
        try {
            HandReader reader = new HandReader(input, request);
            Optional<Ruling> omaha = reader.omaha();
            if (omaha.isPresent()) {
                return omaha.get();
            }
            HandQuery hand = reader.whole();
            return hand.cards().isEmpty() ? new CardDialogue(input.text(), request).ask() : HandRuling.of(hand);
        } catch (RefusalException noHand) {
            if (new HandReader(input, request).asksForTheNuts()) {
                return book.explainIfAbout(HandReader.NUTS, input, request).orElseThrow(() -> noHand);
            }
            LooseCards typed = LooseCards.of(input, request.language());
            boolean isQuestion = noHand.refusal().code() == CardError.CARD_COUNT
                    && (typed.group().size() == 0 || typed.describesAHand(input));
            return (isQuestion ? book.answer(input, request) : book.compare(input, request)).orElseThrow(() -> noHand);
        }
    }

    @Override
    public Outcome resume(String state, Input answer, Request request) {
        return new CardDialogue(state, request).accept(answer);
    }

    @Override
    public boolean recognizes(Input input, Request request) {
        HandReader reader = new HandReader(input, request);
        return reader.isOneHand() || reader.asksForTheNuts();
    }

    @Override
    public List<String> correct(Input input, Input correction, Request request) {
        LooseCards change = LooseCards.of(correction, request.language());
        if (change.terms().isEmpty()
                || !change.terms().stream()
                        .allMatch(term -> GameOptions.isAboutGame(term)
                                || term instanceof Term.Label
                                || (term instanceof Term.Cards cards
                                        && cards.run().isReadable()))) {
            return List.of();
        }
        int wholeHand = new HandReader(input, request).fewestCards();
        // A whole hand replaces the old cards, and fewer are added to them.
        List<Word> replaced = LooseCards.of(input, request.language()).terms().stream()
                .filter(old -> old instanceof Term.Cards
                        ? change.cards().size() >= wholeHand
                        : change.terms().stream().anyMatch(term -> Corrections.replaces(term, old)))
                .map(Term::word)
                .toList();
        return List.of((input.without(replaced) + " " + correction.text()).strip());
    }

    @Override
    public Hints hints(Input input, Request request) {
        return new HandReader(input, request).hints();
    }
}
