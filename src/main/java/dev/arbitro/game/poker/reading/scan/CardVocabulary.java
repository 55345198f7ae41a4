package dev.arbitro.game.poker.reading.scan;

import dev.arbitro.core.input.Characters;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Suit;
import dev.arbitro.game.poker.rules.Variant;
import java.util.List;

/** The words of poker, from {@code words_*.txt}. */
public final class CardVocabulary {

    public static final Vocabulary ALL = Vocabulary.load(CardVocabulary.class, CardVocabulary::parse);

    record RankName(Rank rank) implements Meaning {}

    record Plural(Rank rank) implements Meaning {}

    record SuitName(Suit suit) implements Meaning {}

    /** So many cards of the rank that follows: {@code pair of}, {@code three}. */
    record Copies(int count) implements Meaning {}

    /** The colour of a pair, which settles both of its suits. */
    record Colour(List<Suit> suits) implements Meaning {}

    /** Some suits of one rank: {@code one-eyed jacks}. */
    record Nickname(List<Card> cards) implements Meaning {}

    public record GameName(Variant game) implements Meaning {}

    /** The name of a kind of hand: {@code a flush}, {@code tris}. */
    public record Made(Category category) implements Meaning {}

    private CardVocabulary() {}

    /** Every name of a game, in every language. */
    public static List<String> namesOf(Variant game) {
        return ALL.wordsFor(new GameName(game));
    }

    /** The word that begins here, or an empty one that means nothing. */
    static Term wordAt(Characters text, int at) {
        return ALL.at(text, at).orElseGet(() -> new Term(text.word(at, at), List.of()));
    }

    private static Meaning parse(String name) {
        String value = name.substring(name.indexOf(':') + 1);
        return switch (name.substring(0, name.indexOf(':') + 1)) {
            case "rank:" -> new RankName(Ids.find(Rank.class, value).orElseThrow());
            case "plural:" -> new Plural(Ids.find(Rank.class, value).orElseThrow());
            case "suit:" -> new SuitName(Ids.find(Suit.class, value).orElseThrow());
            case "copies:" -> new Copies(Integer.parseInt(value));
            case "colour:" ->
                new Colour(
                        value.equals("red") ? List.of(Suit.HEARTS, Suit.DIAMONDS) : List.of(Suit.SPADES, Suit.CLUBS));
            case "cards:" ->
                new Nickname(Deck.FULL.cards().stream()
                        .filter(card -> value.contains(card.toString()))
                        .toList());
            case "made:" -> new Made(Ids.find(Category.class, value).orElseThrow());
            case "label:" -> Ids.find(Role.class, value).orElseThrow();
            case "game:" -> new GameName(Ids.find(Variant.class, value).orElseThrow());
            case "jokers:" -> new WildRule.Jokers(Integer.parseInt(value));
            case "wild:" -> new WildRule.Named(List.of());
            default -> Ids.find(CardWord.class, name).orElseThrow();
        };
    }
}
