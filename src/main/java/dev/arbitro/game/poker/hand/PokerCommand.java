package dev.arbitro.game.poker.hand;

import static dev.arbitro.game.poker.hand.HandWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.game.poker.parsing.CardHints;
import dev.arbitro.game.poker.parsing.HandQuery;
import java.util.List;

/** {@code /poker}: names one hand, or asks for it card by card. */
public final class PokerCommand implements Command {
    private static final Usage USAGE = Usage.of(
            "poker",
            "cards",
            WORDS,
            List.of("Ah Kh 7s 7d Kc", "kq jq 1p 3f 4c", "A♠ 6♦ 7♥ 8♣ 9♠ game:shortdeck"),
            Usage.Trait.WORKS_BARE);

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        HandQuery hand = HandQuery.read(input, request.language());
        return hand.cards().isEmpty() ? new CardDialogue(input.text(), request).ask() : HandRuling.of(hand);
    }

    @Override
    public Outcome resume(String state, Input answer, Request request) {
        return new CardDialogue(state, request).accept(answer);
    }

    @Override
    public Hints hints(Input input, Request request) {
        return CardHints.forHand(input, request.language());
    }
}
