package dev.arbitro.game.poker.reading.scan;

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
final class SpokenLexer {

    private static final int MAX_RANKS_BEFORE_SUIT = 7;
    private static final Set<String> ITALIAN_COUNTS = Set.of("due", "tre", "quattro");

    private final Characters text;
    private final int start;

    private SpokenLexer(Characters text, int start) {
        this.text = text;
        this.start = start;
    }

    static Optional<Term> at(Characters text, int start) {
        SpokenLexer lexer = new SpokenLexer(text, start);
        Term first = lexer.wordAt(start);
        if (first.isUnknown() && Notation.rank(text.charAt(start)).isEmpty()) {
            return Optional.empty();
        }
        return lexer.inNamedSuit()
                .or(() -> lexer.counted(first))
                .or(() -> first.as(RankName.class).map(name -> lexer.copies(1, name.rank(), first.end())));
    }

    /** Every rank takes the suit that follows. */
    private Optional<Term> inNamedSuit() {
        List<TypedCard> ranks = new ArrayList<>();
        // The "a" of "a 9 of hearts" is no ace.
        boolean isArticle = text.source().startsWith("a ", start);
        for (int at = start; ranks.size() < MAX_RANKS_BEFORE_SUIT && !isArticle; ) {
            List<TypedCard> piece = ranksAt(at);
            if (piece.isEmpty()) {
                break;
            }
            ranks.addAll(piece);
            Term suit = wordAt(afterOf(CardLexer.endOf(piece)));
            if (suit.is(SuitName.class)) {
                Word whole = text.word(start, suit.end());
                char mark = suit.as(SuitName.class).orElseThrow().suit().symbol();
                List<TypedCard> cards = ranks.stream()
                        .map(card -> new TypedCard(ranks.size() == 1 ? whole : card.word(), card.rank(), mark))
                        .toList();
                return Optional.of(Cards.of(whole, cards, true).term());
            }
            if (piece.size() > 1) {
                // Several digits are an amount, and not the first of a list of ranks.
                break;
            }
            at = text.skip(CardLexer.endOf(piece), " ,-");
        }
        return Optional.empty();
    }

    /** A plural alone is a pair. A number counts only a plural, since {@code two king} is two cards. */
    private Optional<Term> counted(Term first) {
        boolean isDigit = text.isOneOf(start, "234") && text.charAt(start + 1) == ' ';
        Optional<Copies> copies = isDigit ? Optional.of(new Copies(text.charAt(start) - '0')) : first.as(Copies.class);
        int count = copies.map(Copies::count).orElse(2);
        int at = copies.isEmpty() ? start : afterOf(isDigit ? start + 1 : first.end());
        Term word = at == start ? first : wordAt(at);
        Optional<Colour> colour = word.as(Colour.class);
        Term plural = colour.isPresent() ? wordAt(text.skip(word.end(), " ")) : word;
        if (plural.is(Plural.class)) {
            Rank rank = plural.as(Plural.class).orElseThrow().rank();
            Term after = wordAt(text.skip(plural.end(), " "));
            // In "aces red kings" the colour is the kings'.
            boolean colourFollows = colour.isEmpty()
                    && after.is(Colour.class)
                    && !wordAt(text.skip(after.end(), " ")).is(Plural.class);
            Optional<Colour> own = colourFollows ? after.as(Colour.class) : colour;
            if (own.isEmpty()) {
                return Optional.of(copies(count, rank, plural.end()));
            }
            return count == 2
                    ? Optional.of(pair(rank, own.get(), colourFollows ? after.end() : plural.end()))
                    : Optional.empty();
        }
        return copies.isEmpty() || isDigit ? Optional.empty() : countedSingular(first, count, at);
    }

    /** {@code pair of 8}, {@code three 7s}, {@code tre re}; and {@code tre otto}, which may also be a three and an eight. */
    private Optional<Term> countedSingular(Term counter, int count, int at) {
        List<TypedCard> figure = CardLexer.cardsAt(text, at);
        if (figure.size() == 1 && figure.get(0).suitMark() == 's' && standsAlone(CardLexer.endOf(figure))) {
            return Optional.of(copies(count, figure.get(0).rank(), CardLexer.endOf(figure)));
        }
        List<TypedCard> rank = ranksAt(at);
        if (rank.size() != 1 || wordAt(afterOf(CardLexer.endOf(rank))).is(SuitName.class)) {
            return Optional.empty();
        }
        Term counted = copies(count, rank.get(0).rank(), CardLexer.endOf(rank));
        boolean isItalian = ITALIAN_COUNTS.contains(counter.word().lower());
        if (!counter.is(RankName.class)
                || (isItalian && Cards.OWN_PLURALS.contains(rank.get(0).word().lower()))) {
            return Optional.of(counted);
        }
        Cards plain = Cards.of(counted.word(), List.of(ranksAt(start).get(0), rank.get(0)), true);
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
        if (!letters.isEmpty() && CardLexer.endsWord(text, CardLexer.endOf(letters))) {
            return letters;
        }
        Term word = wordAt(at);
        return word.as(RankName.class)
                .map(name -> List.of(new TypedCard(word.word(), name.rank(), TypedCard.NO_SUIT)))
                .orElse(List.of());
    }

    private int afterOf(int end) {
        int next = text.skip(end, " -");
        Term word = wordAt(next);
        return word.is(CardWord.OF) ? text.skip(word.end(), " '-") : next;
    }

    private Term wordAt(int at) {
        return CardVocabulary.ALL.at(text, at).orElseGet(() -> new Term(text.word(at, at), List.of()));
    }

    private Term copies(int count, Rank rank, int end) {
        Word word = text.word(start, end);
        return Cards.of(word, Collections.nCopies(count, new TypedCard(word, rank, TypedCard.NO_SUIT)), true)
                .term();
    }

    private Term pair(Rank rank, Colour colour, int end) {
        Word word = text.word(start, end);
        return Cards.of(
                        word,
                        colour.suits().stream()
                                .map(suit -> new TypedCard(word, rank, suit.symbol()))
                                .toList(),
                        true)
                .term();
    }
}
