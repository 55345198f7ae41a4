package dev.arbitro.game.poker.reading.scan;

import static dev.arbitro.game.poker.reading.scan.CardLexer.endOf;
import static dev.arbitro.game.poker.reading.scan.CardVocabulary.wordAt;

import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.reading.scan.CardVocabulary.Colour;
import dev.arbitro.game.poker.reading.scan.CardVocabulary.Copies;
import dev.arbitro.game.poker.reading.scan.CardVocabulary.Made;
import dev.arbitro.game.poker.reading.scan.CardVocabulary.Plural;
import dev.arbitro.game.poker.reading.scan.CardVocabulary.RankName;
import dev.arbitro.game.poker.reading.scan.CardVocabulary.SuitName;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Rank;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads cards in words: {@code ace of spades}, {@code A K Q di cuori}, {@code three kings}, {@code black aces}. */
record SpokenLexer(Characters text, int start) {

    private static final int MAX_RANKS_BEFORE_SUIT = 7;
    private static final Set<String> ITALIAN_COUNTS = Set.of("due", "tre", "quattro");

    private static final Pattern AND = Pattern.compile("(?i) (?:and|&|ed?) ");
    private static final Pattern OVER =
            Pattern.compile("(?i) (?:and|&|over|with|(full of)|coi|(?:ed?|con)(?: i| gli| le)?) ");

    static Optional<Term> at(Characters text, int start) {
        Term first = wordAt(text, start);
        if (first.isUnknown() && Notation.rank(text.charAt(start)).isEmpty()) {
            return Optional.empty();
        }
        SpokenLexer lexer = new SpokenLexer(text, start);
        return lexer.inNamedSuit()
                .or(() -> lexer.twoGroups(first))
                .or(() -> lexer.counted(first))
                .or(() -> first.as(RankName.class).map(name -> lexer.copies(1, name.rank(), first.end())));
    }

    /** Every rank takes the suit that follows. The "a" of "a 9 of hearts" is no ace. */
    private Optional<Term> inNamedSuit() {
        List<TypedCard> ranks = new ArrayList<>();
        List<TypedCard> piece = text.source().startsWith("a ", start) ? List.of() : ranksAt(start);
        boolean isLast = false;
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
            if (piece.size() > 1 || isLast) {
                break;
            }
            Matcher and = matcherAt(AND, endOf(piece));
            isLast = and.lookingAt();
            piece = ranksAt(isLast ? and.end() : text.skip(endOf(piece), " ,-"));
        }
        return Optional.empty();
    }

    /** A hand by its two ranks: {@code two pair, jacks and 4s}, {@code full di re con i sette}, {@code kings full of twos}. */
    private Optional<Term> twoGroups(Term first) {
        boolean isTwoPair = first.is(new Made(Category.TWO_PAIR));
        boolean isNamed = isTwoPair || first.is(new Made(Category.FULL_HOUSE));
        return groupAt(isNamed ? afterOf(text.skip(first.end(), ",:")) : start).flatMap(upper -> {
            Matcher over = matcherAt(OVER, upper.word().end());
            if (!over.lookingAt() || (!isNamed && over.group(1) == null)) {
                return Optional.empty();
            }
            // In "full di re e due assi" the two counts the aces.
            return groupAt(over.end())
                    .filter(lower -> lower.rank() != upper.rank()
                            && groupAt(text.skip(lower.word().end(), " ")).isEmpty())
                    .map(lower -> {
                        List<TypedCard> cards = new ArrayList<>(Collections.nCopies(isTwoPair ? 2 : 3, upper));
                        cards.addAll(List.of(lower, lower));
                        Word whole = text.word(start, lower.word().end());
                        return Cards.spoken(whole, cards).term().with(List.of(CardWord.HAND_NAME));
                    });
        });
    }

    /** One rank, in the singular or the plural. */
    private Optional<TypedCard> groupAt(int at) {
        Term word = wordAt(text, at);
        List<TypedCard> figure = CardLexer.cardsAt(text, at);
        boolean isPlural = figure.size() == 1 && figure.get(0).suitMark() == 's' && standsAlone(endOf(figure));
        List<TypedCard> ranks = isPlural ? figure : ranksAt(at);
        return word.as(Plural.class)
                .map(plural -> new TypedCard(word.word(), plural.rank()))
                .or(() -> ranks.size() == 1 && !text.source().startsWith("a ", at)
                        ? Optional.of(
                                new TypedCard(ranks.get(0).word(), ranks.get(0).rank()))
                        : Optional.empty());
    }

    private Matcher matcherAt(Pattern pattern, int at) {
        return pattern.matcher(text.source()).region(at, text.length());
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
        if (isDigit
                && word.is(RankName.class)
                && !text.isUpperCase(word.position())
                && !wordAt(text, afterOf(word.end())).is(SuitName.class)) {
            return Optional.of(
                    orTwoCards(copies(count, ranksAt(word.position()).get(0).rank(), word.end()), word.position()));
        }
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
        return isItalian ? Optional.of(orTwoCards(counted, at)) : Optional.empty();
    }

    /** The count may be a rank itself, as in {@code 2 re}. */
    private Term orTwoCards(Term counted, int second) {
        List<TypedCard> plain = List.of(ranksAt(start).get(0), ranksAt(second).get(0));
        return Cards.spoken(counted.word(), plain).term().with(counted.meanings());
    }

    /** In {@code pocket 7s 7h} the first is a card. */
    private boolean standsAlone(int end) {
        List<TypedCard> next = CardLexer.cardsAt(text, text.skip(end, " ,-"));
        return CardLexer.endsWord(text, end) && (next.size() != 1 || !CardLexer.endsWord(text, endOf(next)));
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
