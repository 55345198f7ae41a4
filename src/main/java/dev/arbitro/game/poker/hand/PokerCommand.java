package dev.arbitro.game.poker.hand;

import static dev.arbitro.game.poker.hand.HandWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Keypad;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.book.RuleBook;
import dev.arbitro.core.input.Input;
import dev.arbitro.game.poker.keypad.HandKeypad;
import java.util.List;
import java.util.Optional;

/** {@code /poker}: names one hand, or asks for it card by card. */
public record PokerCommand(RuleBook book) implements Command {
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
        LoneHandReader reader = new LoneHandReader(input, request);
        try {
            HandQuery hand = reader.whole();

            return hand.cards().isEmpty() ? new CardDialogue(input.text(), request).ask() : HandRuling.of(hand);
        } catch (RefusalException noHand) {
            if (reader.asksForTheNuts()) {
                return book.explainIfAbout("nuts", input, request).orElseThrow(() -> noHand);
            }
            return (reader.isQuestion() ? book.answer(input, request) : book.compare(input, request))
                    .orElseThrow(() -> noHand);
        }
    }

    @Override
    public Outcome resume(String state, Input answer, Request request) {
        return new CardDialogue(state, request).accept(answer);
    }

    @Override
    public boolean recognizes(Input input, Request request) {
        return new LoneHandReader(input, request).isRecognized();
    }

    @Override
    public List<String> correct(Input input, Input correction, Request request) {
        return new LoneHandReader(input, request).corrected(correction);
    }

    @Override
    public Hints hints(Input input, Request request) {
        return new LoneHandReader(input, request).hints();
    }
}
