package dev.arbitro.game.poker.reading.scan;

import dev.arbitro.core.input.Characters;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads cards in letters and symbols. {@code KQ} is both a king of quadri and two ranks, and the grammar chooses. */
final class CardLexer {

    /** More are no hand of ranks, but an amount or a slip. */
    private static final int MAX_DIGITS = 10;

    private CardLexer() {}

    /** {@code AhKh}, {@code A ♥}, {@code ♥A}, {@code AK♥}. */
    static Optional<Term> suited(Characters text, int start) {
        List<TypedCard> cards = cardsAt(text, start);
        return whole(text, start, cards)
                .or(() -> cards.stream().allMatch(TypedCard::isJoker) ? inOneSuit(text, start) : Optional.empty());
    }

    /** {@code KK882}, {@code 10-9-8}. Nobody writes the jack, queen and king as 11, 12 and 13 by design. */
    static Optional<Term> ranks(Characters text, int start) {
        if (text.source().startsWith("Jk", start) && suited(text, start).isPresent()) {
            // Spelled just so, it is never a jack and a king.
            return Optional.empty();
        }
        List<TypedCard> ranks = ranksAt(text, start);
        if (ranks.size() == 1) {
            for (int end = endOf(ranks); text.isOneOf(end, ",-") && isLoneRank(text, end + 1); end = endOf(ranks)) {
                ranks.addAll(ranksAt(text, end + 1));
            }
        }
        boolean isCourtNumber =
                text.charAt(start) == '1' && text.isOneOf(start + 1, "1234") && endsWord(text, start + 2);
        // "50" and "100" are amounts, though a 0 can be a ten.
        boolean isRoundNumber = ranks.size() == 2
                && text.isDigit(start)
                && ranks.get(1).word().text().equals("0");
        return isCourtNumber || isRoundNumber || text.endOfDigits(start) - start > MAX_DIGITS
                ? Optional.empty()
                : whole(text, start, ranks).map(CardLexer::orLowball);
    }

    static boolean endsWord(Characters text, int at) {
        return !text.isLetterOrDigit(at) && !Notation.isSymbol(text.charAt(at));
    }

    /** The cards with suits that follow one another from here, whether or not a word ends with them. */
    static List<TypedCard> cardsAt(Characters text, int start) {
        List<TypedCard> cards = new ArrayList<>();
        for (TypedCard card = cardAt(text, start);
                card != null;
                card = cardAt(text, card.word().end())) {
            cards.add(card);
        }
        return cards;
    }

    static List<TypedCard> ranksAt(Characters text, int start) {
        List<TypedCard> ranks = new ArrayList<>();
        for (int at = start, end = endOfRank(text, at); end > at; at = end, end = endOfRank(text, at)) {
            ranks.add(new TypedCard(text.word(at, end), rankBefore(text, end)));
        }
        return ranks;
    }

    static int endOf(List<TypedCard> cards) {
        return cards.get(cards.size() - 1).word().end();
    }

    private static @Nullable TypedCard cardAt(Characters text, int start) {
        if (text.charAt(start) == 'j'
                && text.charAt(start + 1) == 'k'
                && (endsWord(text, start + 2) || endOfRank(text, start + 2) > start + 2)) {
            return TypedCard.joker(text.word(start, start + 2));
        }
        boolean symbolLeads = Notation.isSymbol(text.charAt(start));
        int rankStart = symbolLeads ? text.skip(start + 1, " ") : start;
        int rankEnd = endOfRank(text, rankStart);
        if (rankEnd == rankStart) {
            return null;
        }
        if (symbolLeads) {
            return new TypedCard(text.word(start, rankEnd), rankBefore(text, rankEnd), text.charAt(start));
        }
        int mark = text.skip(rankEnd, " ");
        // After a space, a letter is a suit only if it is small, alone, and not a queen.
        boolean fits = mark == rankEnd
                || Notation.isSymbol(text.charAt(mark))
                || (!text.isUpperCase(mark)
                        && text.charAt(mark) != 'q'
                        && endsWord(text, mark + 1)
                        && !text.isOneOf(mark + 1, ":'"));
        return fits && Notation.isSuitMark(text.charAt(mark))
                ? new TypedCard(text.word(start, mark + 1), rankBefore(text, rankEnd), text.charAt(mark))
                : null;
    }

    /** {@code AKh} and {@code AKQJT♠}, but not {@code AKs}, which is any suit, nor {@code Tad}. */
    private static Optional<Term> inOneSuit(Characters text, int start) {
        List<TypedCard> ranks = ranksAt(text, start);
        int end = ranks.size() < 2 ? start : endOf(ranks);
        char mark = text.charAt(end);
        boolean isIdiom = Notation.isSymbol(mark)
                || (ranks.size() == 2
                        && text.isOneOf(end, "hdc")
                        && text.source().charAt(end - 1) != 'a')
                || (ranks.size() >= Hand.SIZE && Notation.isSuitMark(mark));
        if (end == start
                || !isIdiom
                || text.charAt(start) == '1'
                || !endsWord(text, end + 1)
                || ranks.stream().map(TypedCard::rank).distinct().count() < ranks.size()) {
            return Optional.empty();
        }
        List<TypedCard> cards = ranks.stream().map(card -> card.in(mark)).toList();
        return Optional.of(Cards.typed(text.word(start, end + 1), cards).term());
    }

    /** The vocabulary cannot hold {@code 2-7}, since it would take {@code 2 7} for the same word. */
    private static Term orLowball(Term ranks) {
        return ranks.word().length() == 3 && ranks.word().text().equals("2-7")
                ? ranks.with(List.of(new CardVocabulary.GameName(Variant.LOWBALL)))
                : ranks;
    }

    private static Optional<Term> whole(Characters text, int start, List<TypedCard> cards) {
        return cards.isEmpty() || !endsWord(text, endOf(cards))
                ? Optional.empty()
                : Optional.of(Cards.typed(text.word(start, endOf(cards)), cards).term());
    }

    private static boolean isLoneRank(Characters text, int at) {
        return endOfRank(text, at) > at && endsWord(text, endOfRank(text, at));
    }

    private static int endOfRank(Characters text, int at) {
        if (text.charAt(at) == '1' && text.charAt(at + 1) == '0') {
            return at + 2;
        }
        return Notation.rank(text.charAt(at)).isPresent() ? at + 1 : at;
    }

    private static Rank rankBefore(Characters text, int end) {
        return Notation.rank(text.charAt(end - 1)).orElseThrow();
    }
}
