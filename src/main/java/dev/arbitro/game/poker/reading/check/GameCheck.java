package dev.arbitro.game.poker.reading.check;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.group.DealOptions;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.query.CardSettings;
import dev.arbitro.game.poker.reading.scan.TypedCard;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Variant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Settles the deck that a game is played with: the one that was typed, or else the chat's, or else the customary one. */
public record GameCheck(DealOptions options, Settings settings) {

    public PokerRules rules(Variant game, int players, Faults faults) {
        Optional<Word> typed = options.deck().word();
        if (!game.tableCutsDeck()) {
            typed.ifPresent(word -> {
                Fix leave = Fix.choice(
                        Bundle.CORE.say("word.leave", word.quoted()),
                        Fix.dropping(word).line());
                faults.add(Faults.of(CommonError.BAD_OPTION, word.position(), "option.lowest", word.quoted())
                        .withRepair(() -> leave));
            });
            return game.forTableOf(players);
        }
        Optional<Deck> chosen = typed.isPresent()
                ? Optional.of(options.deck().get().orElse(Deck.FULL))
                : settings.find(CardSettings.LOWEST);
        return chosen.map(deck -> new PokerRules(game, deck)).orElse(game.forTableOf(players));
    }

    /** Whether the deck was cut by custom, which the reply must then say. */
    public boolean guessesDeck(PokerRules rules) {
        return rules.variant().tableCutsDeck()
                && options.deck().word().isEmpty()
                && settings.find(CardSettings.LOWEST).isEmpty();
    }

    /** For a card below a deck that nobody typed: the choice of a deck that holds it. */
    public List<Fix> largerDeck(PokerRules rules, DealParts parts) {
        Rank lowest = parts.cards().stream()
                .map(TypedCard::rank)
                .min(Comparator.naturalOrder())
                .orElse(Rank.ACE);
        String option = "lowest:" + lowest.value();
        boolean mayRecut =
                rules.variant().tableCutsDeck() && options.deck().word().isEmpty();
        return mayRecut && lowest.compareTo(rules.deck().lowest()) < 0
                ? List.of(Fix.choice(Text.code(option), parts.input().text() + " " + option))
                : List.of();
    }
}
