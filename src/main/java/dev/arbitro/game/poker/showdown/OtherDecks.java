package dev.arbitro.game.poker.showdown;

import dev.arbitro.game.poker.parsing.GameOptions;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.Showdown;
import dev.arbitro.game.poker.rules.showdown.ShownHand;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the Italian decks under which somebody else would win, for when the deck was only guessed. */
final class OtherDecks {
    private OtherDecks() {}

    /** Each deck that holds the cards and changes the winners, with its showdown. The nearest to the guess come first. */
    static List<Showdown> of(Showdown guessed) {
        int lowest = guessed.rules().deck().lowest().value();
        List<Card> cards = guessed.players().stream()
                .flatMap(player -> player.cards().stream())
                .toList();
        Set<List<Player>> seen = new HashSet<>(Set.of(winners(guessed)));
        return GameOptions.CUT_DECKS.stream()
                .filter(deck -> cards.stream().allMatch(deck::has))
                .sorted(Comparator.comparingInt(deck -> Math.abs(deck.lowest().value() - lowest)))
                .map(deck -> Showdown.of(
                        new PokerRules(guessed.rules().variant(), deck), guessed.board(), guessed.players()))
                .filter(other -> seen.add(winners(other)))
                .toList();
    }

    private static List<Player> winners(Showdown showdown) {
        return showdown.contest().winners().stream().map(ShownHand::player).toList();
    }
}
