package dev.arbitro.game.poker.reading.scan;

import static dev.arbitro.game.poker.reading.scan.CardLexer.endOf;
import static dev.arbitro.game.poker.reading.scan.CardVocabulary.wordAt;

import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.reading.scan.CardVocabulary.Colour;
import dev.arbitro.game.poker.reading.scan.CardVocabulary.Copies;
import dev.arbitro.game.poker.reading.scan.CardVocabulary.Plural;
import dev.arbitro.game.poker.reading.scan.CardVocabulary.RankName;
import dev.arbitro.game.poker.reading.scan.CardVocabulary.SuitName;
import dev.arbitro.game.poker.rules.Rank;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads cards in words: {@code ace of spades}, {@code A K Q di cuori}, {@code three kings}, {@code black aces}. */
record SpokenLexer(Characters text, int start) {

    private static final int MAX_RANKS_BEFORE_SUIT = 7;
    private static final Set<String> ITALIAN_COUNTS = Set.of("due", "tre", "quattro");

    static Optional<Term> at(Characters text, int start) {
        Term first = wordAt(text, start);
        if (first.isUnknown() && Notation.rank(text.charAt(start)).isEmpty()) {
            return Optional.empty();
        }
        SpokenLexer lexer = new SpokenLexer(text, start);
        return lexer.inNamedSuit()
                .or(() -> lexer.counted(first))
                .or(() -> first.as(RankName.class).map(name -> lexer.copies(1, name.rank(), first.end())));
    }

    /** Every rank takes the suit that follows. The "a" of "a 9 of hearts" is no ace. */
    private Optional<Term> inNamedSuit() {
        List<TypedCard> ranks = new ArrayList<>();
        List<TypedCard> piece = text.source().startsWith("a ", start) ? List.of() : ranksAt(start);
        while (!piece.isEmpty() && ranks.size() < MAX_RANKS_BEFORE_SUIT) {
            ranks.addAll(piece);
            Term word = wordAt(text, afterOf(endOf(piece)));
            if (word.is(SuitName.class)) {
                Word whole = text.word(start, word.end());
                char mark = word.as(SuitName.class).orElseThrow().suit().symbol();
                ranks.replaceAll(card -> new TypedCard(ranks.size() == 1 ? whole : card.word(), card.rank(), mark));
                return Optional.of(Cards.spoken(whole, ranks).term());
            }
            // Several digits are an amount, and not the first of a list of ranks.
            piece = piece.size() > 1 ? List.of() : ranksAt(text.skip(endOf(piece), " ,-"));
        }
        return Optional.empty();
    }

    /** A plural alone is a pair. A number counts only a plural, since {@code two king} is two cards. */
    private Optional<Term> counted(Term first) {
        boolean isDigit = text.isOneOf(start, "234") && text.charAt(start + 1) == ' ';
        boolean hasCount = isDigit || first.is(Copies.class);
        int count = isDigit
                ? text.charAt(start) - '0'
                : first.as(Copies.class).map(Copies::count).orElse(2);
        Term word = hasCount ? wordAt(text, afterOf(isDigit ? start + 1 : first.end())) : first;
        Term plural = word.is(Colour.class) ? after(word) : word;
        if (!plural.is(Plural.class)) {
            return hasCount && !isDigit ? countedSingular(first, count, word.position()) : Optional.empty();
        }
        Rank rank = plural.as(Plural.class).orElseThrow().rank();
        // In "aces red kings" the colour is the kings'.
        Term colour = word.is(Colour.class) || after(after(plural)).is(Plural.class) ? word : after(plural);
        if (!colour.is(Colour.class)) {
            return Optional.of(copies(count, rank, plural.end()));
        }
        Word whole = text.word(start, Math.max(colour.end(), plural.end()));
        List<TypedCard> pair = colour.as(Colour.class).orElseThrow().suits().stream()
                .map(suit -> new TypedCard(whole, rank, suit.symbol()))
                .toList();
        return count == 2 ? Optional.of(Cards.spoken(whole, pair).term()) : Optional.empty();
    }

    /** {@code pair of 8}, {@code three 7s}, {@code tre re}; and {@code tre otto}, which may also be a three and an eight. */
    private Optional<Term> countedSingular(Term counter, int count, int at) {
        List<TypedCard> figure = CardLexer.cardsAt(text, at);
        if (figure.size() == 1 && figure.get(0).suitMark() == 's' && standsAlone(endOf(figure))) {
            return Optional.of(copies(count, figure.get(0).rank(), endOf(figure)));
        }
        List<TypedCard> rank = ranksAt(at);
        if (rank.size() != 1 || wordAt(text, afterOf(endOf(rank))).is(SuitName.class)) {
            return Optional.empty();
        }
        Term counted = copies(count, rank.get(0).rank(), endOf(rank));
        boolean isItalian = ITALIAN_COUNTS.contains(counter.word().lower());
        boolean isPlural = Cards.OWN_PLURALS.contains(rank.get(0).word().lower());
        if (!counter.is(RankName.class) || (isItalian && isPlural)) {
            return Optional.of(counted);
        }
        Cards plain = Cards.spoken(counted.word(), List.of(ranksAt(start).get(0), rank.get(0)));
        return isItalian ? Optional.of(plain.term().with(counted.meanings())) : Optional.empty();
    }

    /** In {@code pocket 7s 7h} the first is a card. */
    private boolean standsAlone(int end) {
        return CardLexer.endsWord(text, end)
                && CardLexer.cardsAt(text, text.skip(end, " ,-")).size() != 1;
    }

    /** One rank's name, or one word of rank letters. */
    private List<TypedCard> ranksAt(int at) {
        List<TypedCard> letters = CardLexer.ranksAt(text, at);
        if (!letters.isEmpty() && CardLexer.endsWord(text, endOf(letters))) {
            return letters;
        }
        Term word = wordAt(text, at);
        return word.as(RankName.class)
                .map(name -> List.of(new TypedCard(word.word(), name.rank())))
                .orElse(List.of());
    }

    private int afterOf(int end) {
        Term word = wordAt(text, text.skip(end, " -"));
        return word.is(CardWord.OF) ? text.skip(word.end(), " '-") : word.position();
    }

    private Term after(Term word) {
        return wordAt(text, text.skip(word.end(), " "));
    }

    private Term copies(int count, Rank rank, int end) {
        Word word = text.word(start, end);
        return Cards.spoken(word, Collections.nCopies(count, new TypedCard(word, rank)))
                .term();
    }
}
