package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.reply.Action;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.query.CardSettings;
import dev.arbitro.game.poker.reading.query.DealQuery;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.rules.Wilds;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.Showdown;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A game or a deck that the text did not rule out, and in which somebody else would win. */
record Alternative(PokerRules rules, List<Showdown> boards, boolean isAnotherGame) {
    /** The games that are dealt alike, so that only a word can tell them apart. */
    private static final List<Set<Variant>> LOOK_ALIKES = List.of(
            EnumSet.of(Variant.HOLDEM, Variant.SHORTDECK),
            EnumSet.of(Variant.OMAHA, Variant.OMAHA8),
            EnumSet.of(Variant.STUD, Variant.STUD8),
            EnumSet.of(Variant.DRAW, Variant.ITALIAN));

    /** One for each different result. Decks come first, the nearest to the guess first of all. */
    static List<Alternative> to(List<Showdown> judged, DealQuery table) {
        List<Card> cards = Stream.concat(
                        table.boards().stream(), table.players().stream().map(Player::cards))
                .flatMap(List::stream)
                .toList();
        Set<List<List<List<Player>>>> seen = new HashSet<>(Set.of(takers(judged)));
        return Stream.concat(otherDecks(table), otherGames(table))
                .filter(rules -> cards.stream().allMatch(rules.deck()::has))
                .map(rules -> new Alternative(
                        rules,
                        Showdown.onEach(rules, table.boards(), table.players()),
                        rules.variant() != table.rules().variant()))
                .filter(other -> !other.boards.get(0).turnsOnUnknownSuit() && seen.add(takers(other.boards)))
                .toList();
    }

    Text line(Headline headline) {
        Text ruling = headline.of(Run.of(boards, Optional.empty()));
        return isAnotherGame
                ? WORDS.say("showdown.other-game", PokerWords.game(rules.variant()), ruling)
                : WORDS.say("showdown.other-deck", rules.deck().lowest().value(), ruling);
    }

    Action button() {
        Variant game = rules.variant();
        String lowest = CardSettings.idOf(rules.deck());
        return isAnotherGame
                ? new Action(PokerWords.game(game).capitalized(), "game:" + Ids.of(game))
                : new Action(WORDS.say("button.deck", lowest), "lowest:" + lowest);
    }

    private static Stream<PokerRules> otherDecks(DealQuery table) {
        int guess = table.rules().deck().lowest().value();
        return CardSettings.CUT_DECKS.stream()
                .filter(deck -> table.isDeckGuessed())
                .sorted(Comparator.comparingInt(deck -> Math.abs(deck.lowest().value() - guess)))
                .map(deck -> new PokerRules(table.rules().variant(), deck));
    }

    private static Stream<PokerRules> otherGames(DealQuery table) {
        Wilds wilds = table.rules().wilds();
        Variant assumed = table.rules().variant();
        return LOOK_ALIKES.stream()
                .filter(games -> table.isGameAssumed() && games.contains(assumed))
                .flatMap(Set::stream)
                .filter(game -> game != assumed)
                .filter(game -> wilds.isNone() || game.takesWilds())
                .map(game -> game.forTableOf(table.players().size()).with(wilds))
                .filter(rules -> wilds.cards().stream().allMatch(rules.deck()::has));
    }

    private static List<List<List<Player>>> takers(List<Showdown> boards) {
        return boards.stream().map(Showdown::takers).toList();
    }
}
