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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The players of a question about ranges, and what a reply calls them and their hands. */
final class RangeTable {
    /** A player with no name goes by their range, if it is no longer than this and nobody else has it. */
    private static final int MAX_LABEL_LENGTH = 20;

    /** Ten ranges of this length fit in a reply. */
    private static final int MAX_SHOWN_LENGTH = 60;

    private final DealQuery table;
    private final PlayerNames names;
    private final List<Card> unseenCards;
    private final Range possibleHands;

    RangeTable(DealQuery table, Request request) {
        this.table = table;
        // A reply names a player dozens of times, and spelling a range is slow.
        Map<Player, Optional<String>> labels = new HashMap<>();
        names = new PlayerNames(request, table.players(), player -> labels.computeIfAbsent(player, this::label));
        unseenCards = new Deal(table.rules(), table.players(), table.board(), table.dead()).remainingCards();
        possibleHands = Range.anyHand().dealtFrom(unseenCards);
    }

    List<Player> players() {
        return table.stillIn();
    }

    List<Card> board() {
        return table.board();
    }

    List<Card> unseenCards() {
        return unseenCards;
    }

    PlayerNames names() {
        return names;
    }

    /** Those that hold no known card. */
    Range possibleHands() {
        return possibleHands;
    }

    /** The possible hands of a player's range. Empty for a player with cards. */
    Optional<Range> handsLeft(Player player) {
        return table.rangeOf(player).map(range -> range.intersection(possibleHands));
    }

    /** "22 hands", or the player's cards. */
    Text size(Player player) {
        return handsLeft(player)
                .map(left -> WORDS.say("range.size", left.size()))
                .orElseGet(() -> CardNames.of(player.cards()));
    }

    /** "Bruno QQ+,AKs (15 of 22 hands)" */
    Text describe(Player player) {
        return table.rangeOf(player).map(range -> describe(player, range)).orElseGet(() -> names.withCards(player));
    }

    private Text describe(Player player, Range range) {
        int left = handsLeft(player).orElseThrow().size();
        Text size = left == range.size() ? size(player) : WORDS.say("range.size.left", left, range.size());
        Text who = names.goesByHand(player)
                ? names.label(player).bold()
                : Text.join(
                        " ",
                        List.of(
                                names.label(player).bold(),
                                Text.code(Clip.to(MAX_SHOWN_LENGTH, RangeNames.typed(range)))));
        return WORDS.say("range.player", who, size);
    }

    private Optional<String> label(Player player) {
        Optional<Range> range = table.rangeOf(player);
        boolean isShared = table.ranges().stream()
                        .filter(held -> range.equals(Optional.of(held.range())))
                        .count()
                > 1;
        return range.filter(unused -> !isShared)
                .map(RangeNames::typed)
                .or(() -> PlayerNames.cardsOf(player))
                .filter(label -> label.length() <= MAX_LABEL_LENGTH);
    }
}
