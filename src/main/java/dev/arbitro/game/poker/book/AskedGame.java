package dev.arbitro.game.poker.book;

import static dev.arbitro.game.poker.book.BookWords.WORDS;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.group.Reading;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.DealReader;
import dev.arbitro.game.poker.reading.check.Faults;
import dev.arbitro.game.poker.reading.check.GameCheck;
import dev.arbitro.game.poker.reading.group.DealOptions;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.query.CardSettings;
import dev.arbitro.game.poker.reading.scan.CardError;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.HandOrder;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Ranking;
import dev.arbitro.game.poker.rules.Selection;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.rules.Wilds;
import dev.arbitro.game.poker.rules.odds.Rarity;
import dev.arbitro.game.poker.wording.HandNames;
import dev.arbitro.game.poker.wording.Percent;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * The game that a question is about: the one that it names, else the chat's, else hold'em.
 *
 * @param notes what was assumed about its deck
 */
record AskedGame(PokerRules rules, List<Text> notes) {

    static AskedGame of(Input input, Request request) {
        Reading<DealParts> reading =
                new DealReader(CardCommand.POKER, request).stages().sketch(input);
        DealOptions options = reading.parts().options();
        GameCheck decks = new GameCheck(options, request.settings());
        Variant variant = options.game()
                .or(() -> request.settings().find(CardSettings.GAME))
                .orElse(Variant.HOLDEM);
        Faults faults = new Faults();
        reading.faults().stream()
                .filter(fault -> fault.code() != CardError.BAD_CARD)
                .forEach(faults::add);
        PokerRules rules = decks.rules(variant, Example.USUAL_TABLE, faults);
        faults.throwFirst(UnaryOperator.identity());
        Text deck = WORDS.say(
                "assumed.deck", rules.deck().size(), rules.deck().lowest().value());
        return new AskedGame(rules, decks.guessesDeck(rules) ? List.of(deck) : List.of());
    }

    boolean isWonByLow() {
        return rules.variant().order() != HandOrder.HIGH;
    }

    /** This game if a high hand wins in it, and otherwise hold'em. */
    AskedGame forHighHands() {
        return isWonByLow()
                ? new AskedGame(
                        Variant.HOLDEM.forTableOf(Example.USUAL_TABLE),
                        List.of(WORDS.say("place.low", name(), Text.code("/rules " + Ids.of(rules.variant())))))
                : this;
    }

    /** Five of a kind takes a wild card, so for it this is the game with one joker, or hold'em if the game has none. */
    AskedGame thatCanMake(List<Category> categories) {
        if (Category.NATURAL.containsAll(categories)) {
            return this;
        }
        PokerRules plain = rules.variant().takesWilds() ? rules : Variant.HOLDEM.forTableOf(Example.USUAL_TABLE);
        return new AskedGame(
                plain.with(new Wilds(Set.of(), 1, false, false, false)), List.of(WORDS.say("five-of-a-kind.joker")));
    }

    List<Category> categories() {
        return rules.wilds().isNone() ? Category.NATURAL : List.of(Category.values());
    }

    Hand exampleOf(Category category) {
        return rules.highOfAnyFive(Example.ofCategory(category), List.of());
    }

    Text name() {
        return PokerWords.game(rules.variant());
    }

    /** Best first. */
    List<Category> inOrder(Collection<Category> categories) {
        return categories.stream()
                .sorted(Comparator.comparingInt(rules.ranking()::tier).reversed())
                .toList();
    }

    Text nameOf(Category category) {
        boolean isScalaReale = rules.ranking() == Ranking.ITALIAN && category == Category.STRAIGHT_FLUSH;
        return isScalaReale
                ? WORDS.say("name.scala-reale")
                : new HandNames(rules.ranking()).category(exampleOf(category));
    }

    /** "a full house", "il full" */
    Text inSentence(Category category) {
        boolean isItalian = rules.ranking() == Ranking.ITALIAN;
        return WORDS.say("the."
                + switch (category) {
                    case STRAIGHT_FLUSH -> isItalian ? "scala-reale" : Ids.of(category);
                    case ROYAL_FLUSH -> isItalian ? "massima" : Ids.of(category);
                    default -> Ids.of(category);
                });
    }

    /** "1 in 509", among the deals of five cards, which is what the order of the hands comes from. */
    Text oneIn(Category category) {
        Rarity rarity = rarity(category, Hand.SIZE);
        double oneIn = (double) rarity.outOf() / rarity.hands();
        return WORDS.say("rarity.one-in", oneIn < 10 ? Text.decimal(oneIn, 1) : Text.number(Math.round(oneIn)));
    }

    /** With five cards, and with seven too where a player picks any five of seven. */
    Text howRare(Category category) {
        Variant variant = rules.variant();
        int seen = variant.maxCards() + variant.boardCards();
        Text ofFive = WORDS.say("rarity.five", oneIn(category), rules.deckSize());
        if (seen == Hand.SIZE || variant.selection() != Selection.ANY_FIVE) {
            return ofFive;
        }
        Rarity all = rarity(category, seen);
        return WORDS.say("rarity.more", ofFive, Percent.precise(all.hands(), all.outOf()), seen);
    }

    private Rarity rarity(Category category, int cards) {
        // The Italian ranking counts every scala reale together, and the massima needs a figure of its own.
        boolean isMassima = rules.ranking() == Ranking.ITALIAN && category == Category.ROYAL_FLUSH;
        return Rarity.of(category, isMassima ? new PokerRules(Variant.SHORTDECK, rules.deck()) : rules, cards);
    }
}
