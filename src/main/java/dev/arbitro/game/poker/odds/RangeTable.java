package dev.arbitro.game.poker.odds;

import static dev.arbitro.game.poker.odds.OddsWords.WORDS;

import dev.arbitro.core.Request;
import dev.arbitro.core.text.Clip;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.query.DealQuery;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.odds.Deal;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.PlayerNames;
import dev.arbitro.game.poker.wording.RangeNames;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The players of a question about ranges, and what a reply calls them and their hands.
 *
 * @param possibleHands those that hold no known card
 */
record RangeTable(DealQuery deal, PlayerNames names, List<Card> unseenCards, Range possibleHands) {

    /** A player with no name goes by their range, if it is no longer than this and nobody else has it. */
    private static final int MAX_LABEL_LENGTH = 20;

    /** Ten ranges of this length fit in a reply. */
    private static final int MAX_SHOWN_LENGTH = 60;

    static RangeTable of(DealQuery deal, Request request) {
        // A reply names a player dozens of times, and spelling a range is slow.
        Map<Player, Optional<String>> labels = new HashMap<>();
        PlayerNames names = new PlayerNames(
                request, deal.players(), player -> labels.computeIfAbsent(player, one -> label(deal, one)));
        List<Card> unseen = new Deal(deal.rules(), deal.players(), deal.board(), deal.dead()).remainingCards();
        return new RangeTable(deal, names, unseen, Range.anyHand().dealtFrom(unseen));
    }

    /** The possible hands of a player's range. Empty for a player with cards. */
    Optional<Range> handsLeft(Player player) {
        return deal.rangeOf(player).map(range -> range.intersection(possibleHands));
    }

    /** "22 hands", or the player's cards. */
    Text size(Player player) {
        return handsLeft(player)
                .map(left -> WORDS.say("range.size", left.size()))
                .orElseGet(() -> CardNames.of(player.cards()));
    }

    /** "Bruno QQ+,AKs (15 of 22 hands)" */
    Text describe(Player player) {
        Range range = deal.ranges().get(player.name());
        if (range == null) {
            return names.withCards(player);
        }
        int left = range.intersection(possibleHands).size();
        Text size = left == range.size() ? size(player) : WORDS.say("range.size.left", left, range.size());
        Text label = names.label(player).bold();
        Text spelled = Text.code(Clip.to(MAX_SHOWN_LENGTH, RangeNames.typed(range)));
        return WORDS.say(
                "range.player", names.goesByHand(player) ? label : Text.join(" ", List.of(label, spelled)), size);
    }

    private static Optional<String> label(DealQuery deal, Player player) {
        return deal.rangeOf(player)
                .filter(range -> Collections.frequency(deal.ranges().values(), range) == 1)
                .map(RangeNames::typed)
                .or(() -> PlayerNames.cardsOf(player))
                .filter(label -> label.length() <= MAX_LABEL_LENGTH);
    }
}
