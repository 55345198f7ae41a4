package dev.arbitro.game.poker.reading.check;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Request;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.group.Pile;
import dev.arbitro.game.poker.wording.Pronouns;

/** What a refusal calls a pile. */
final class Places {

    private Places() {}

    /** A player's name, or else their cards as typed. */
    static Text who(Pile seat, Request request) {
        return hasName(seat)
                ? PlayerText.name(request.displayName(seat.owner().orElseThrow().text()))
                : seat.cardsWord().quoted();
    }

    /** "on the board", "in Anna's hand" */
    static Text where(Pile pile, Request request) {
        return switch (pile.role()) {
            case LOOSE, SEAT -> WORDS.say(hasName(pile) ? "place.hand" : "place.cards", who(pile, request));
            case BOARD, TURN, RIVER -> WORDS.say("place.board");
            case BOARD2, BOARD3, DEAD -> WORDS.say("place." + Ids.of(pile.role()));
        };
    }

    private static boolean hasName(Pile seat) {
        return seat.owner().filter(name -> !Pronouns.isPronoun(name.text())).isPresent();
    }
}
