package dev.arbitro.game.poker.reading.scan;

import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Suit;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The two sets of suit letters. They share only {@code c}: cuori in one, clubs in the other. */
public enum Notation {
    ENGLISH("scdh", "23456789TJQKA"),
    ITALIAN("pfqc", "234567890jqk1");

    /** Solid, then outlined, each in the order of {@link Suit}. */
    private static final String SYMBOLS = "♠♣♦♥♤♧♢♡";

    private static final char HEART_EMOJI = '❤';

    /** Every lexer asks about every letter. */
    private static final List<Optional<Rank>> RANK_OF_LETTER = IntStream.rangeClosed(0, 'z')
            .map(letter ->
                    Math.max(ENGLISH.ranks.indexOf(Character.toUpperCase(letter)), ITALIAN.ranks.indexOf(letter)))
            .mapToObj(index -> index < 0 ? Optional.<Rank>empty() : Optional.of(Rank.ALL.get(index)))
            .toList();

    private final String suits;
    private final String ranks;

    Notation(String suits, String ranks) {
        this.suits = suits;
        this.ranks = ranks;
    }

    public static Notation of(Language language) {
        return language == Language.IT ? ITALIAN : ENGLISH;
    }

    /** The one notation that has this suit mark; empty for {@code c} and for symbols. */
    static Optional<Notation> impliedBy(char mark) {
        return switch (mark) {
            case 'h', 'd', 's' -> Optional.of(ENGLISH);
            case 'q', 'p', 'f' -> Optional.of(ITALIAN);
            default -> Optional.empty();
        };
    }

    public static boolean isSymbol(char mark) {
        return mark == HEART_EMOJI || (mark >= '♠' && mark <= '♧');
    }

    public static boolean isSuitMark(char mark) {
        return isSymbol(mark) || ENGLISH.suits.indexOf(mark) >= 0 || ITALIAN.suits.indexOf(mark) >= 0;
    }

    /** Every notation takes both sets of rank letters. */
    public static Optional<Rank> rank(char letter) {

        return letter < RANK_OF_LETTER.size() ? RANK_OF_LETTER.get(letter) : Optional.empty();
    }

    /** The suit that a mark stands for. This notation decides only what {@code c} means. */
    public Suit suit(char mark) {
        int symbol = SYMBOLS.indexOf(mark == HEART_EMOJI ? '♥' : mark);
        return Suit.ALL.get(
                symbol >= 0
                        ? symbol % Suit.ALL.size()
                        : impliedBy(mark).orElse(this).suits.indexOf(mark));
    }

    public String spell(Suit suit) {
        return String.valueOf(suits.charAt(suit.ordinal()));
    }

    public String spell(Card card) {
        return ranks.charAt(card.rank().ordinal()) + spell(card.suit());
    }
}
