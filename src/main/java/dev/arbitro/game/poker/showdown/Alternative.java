package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.reply.Action;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.parsing.GameOptions;
import dev.arbitro.game.poker.parsing.TableQuery;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.rules.showdown.Contest;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.Showdown;
import dev.arbitro.game.poker.rules.showdown.ShownHand;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A game or a deck that the text did not rule out, and in which somebody else would win. */
record Alternative(Showdown showdown, boolean isAnotherGame) {
    /** The games that are dealt alike, so that only a word can tell them apart. */
    private static final List<Set<Variant>> LOOK_ALIKES = List.of(
            EnumSet.of(Variant.HOLDEM, Variant.SHORTDECK),
            EnumSet.of(Variant.OMAHA, Variant.OMAHA8),
            EnumSet.of(Variant.DRAW, Variant.ITALIAN));

    /** One for each different result. Decks come first, the nearest to the guess first of all. */
    static List<Alternative> to(Showdown judged, TableQuery table) {
        List<Card> cards = Stream.concat(
                        judged.board().stream(), judged.players().stream().flatMap(player -> player.cards().stream()))
                .toList();
        Set<List<List<Player>>> seen = new HashSet<>(Set.of(winners(judged)));
        return Stream.concat(otherDecks(table), otherGames(table))
                .filter(rules -> cards.stream().allMatch(rules.deck()::has))
                .map(rules -> Showdown.of(rules, judged.board(), judged.players()))
                .filter(other -> !other.turnsOnUnknownSuit() && seen.add(winners(other)))
                .map(other -> new Alternative(
                        other, other.rules().variant() != table.rules().variant()))
                .toList();
    }

    Text line(Headline headline) {
        Text ruling = headline.of(showdown.contest());
        return isAnotherGame
                ? WORDS.say(
                        "showdown.other-game", PokerWords.game(showdown.rules().variant()), ruling)
                : WORDS.say(
                        "showdown.other-deck", showdown.rules().deck().lowest().value(), ruling);
    }

    Action button() {
        Variant game = showdown.rules().variant();
        String lowest = GameOptions.idOf(showdown.rules().deck());
        return isAnotherGame
                ? new Action(PokerWords.game(game).capitalized(), "game:" + Ids.of(game))
                : new Action(WORDS.say("button.deck", lowest), "lowest:" + lowest);
    }

    private static Stream<PokerRules> otherDecks(TableQuery table) {
        int guess = table.rules().deck().lowest().value();
        return GameOptions.CUT_DECKS.stream()
                .filter(deck -> table.isDeckGuessed())
                .sorted(Comparator.comparingInt(deck -> Math.abs(deck.lowest().value() - guess)))
                .map(deck -> new PokerRules(table.rules().variant(), deck));
    }

    private static Stream<PokerRules> otherGames(TableQuery table) {
        Variant assumed = table.rules().variant();
        return LOOK_ALIKES.stream()
                .filter(games -> table.isGameAssumed() && games.contains(assumed))
                .flatMap(Set::stream)
                .filter(game -> game != assumed)
                .map(game -> game.forTableOf(table.players().size()));
    }

    /** Of the high half and of the low half. With no low, the high hand wins both. */
    private static List<List<Player>> winners(Showdown showdown) {
        Contest contest = showdown.contest();
        List<ShownHand> low = contest.lowWinners().isEmpty() ? contest.winners() : contest.lowWinners();
        return List.of(ShownHand.players(contest.winners()), ShownHand.players(low));
    }
}
