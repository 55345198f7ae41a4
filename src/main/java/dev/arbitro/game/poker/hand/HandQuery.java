package dev.arbitro.game.poker.hand;

import dev.arbitro.core.Settings;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.query.CardSettings;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.wording.CardNames;
import java.util.List;

/**
 * The text of {@code /poker}: one player's cards, however many there are so far.
 *
 * @param cards in the order typed
 * @param board empty but in Omaha, where it matters which cards are the board
 * @param offered the deck that further cards may come from
 */
record HandQuery(
        PokerRules rules, List<Card> cards, List<Card> board, Deck offered, List<Text> assumptions, Settings chat) {
    /** In Arbitro's own spelling. A board is last, so that a card sent in reply joins it. */
    String text() {
        return !board.isEmpty()
                ? CardSettings.textOf(rules, chat) + " " + CardNames.typed(cards) + " board:" + CardNames.typed(board)
                : CardNames.of(cards).plain(Language.EN) + " " + CardSettings.textOf(rules, chat);
    }

    int fewestCards() {
        return rules.variant().order().cards();
    }
}
