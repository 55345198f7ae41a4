package dev.arbitro.game.poker.notation;

import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.PositionCache;
import dev.arbitro.core.parsing.Vocabulary;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Rank;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads cards in every spelling: {@code AhKh}, {@code A ♥}, {@code ♥A}, {@code re di cuori}, {@code KK882}, {@code two aces}. */
public final class CardLexer {
    private static final Vocabulary<CardWord> VOCABULARY = Vocabulary.load(CardLexer.class, CardWord::parse);

    /** What ends a word of cards. */
    public static final String WORD_ENDS = " ,;:-/|()[]{}'\"+&?!";

    private static final int MAX_RANKS_BEFORE_SUIT = 7;
    private static final int SHORT_NAME = 3;

    final Tokenizer text;
    final Vocabulary.Lookup<CardWord> words;

    private final PositionCache<Optional<CardRun>> suitedRuns;
    private final PositionCache<Optional<CardRun>> rankRuns;

    public CardLexer(Tokenizer text) {
        this.text = text;
        this.words = VOCABULARY.in(text);
        this.suitedRuns = new PositionCache<>(text.length(), at -> Optional.ofNullable(readSuited(at)));
        this.rankRuns = new PositionCache<>(text.length(), at -> Optional.ofNullable(readRanks(at)));
    }

    /** The card word that this is a typo of. Many plain words are one letter from a short name such as {@code sei}. */
    public static Optional<String> nearest(String typed) {
        if (!VOCABULARY.meaningsOf(typed).isEmpty()) {
            return Optional.empty();
        }
        return VOCABULARY
                .nearest(
                        typed,
                        word -> word instanceof CardWord.SuitName
                                || word instanceof CardWord.RankName
                                || word instanceof CardWord.Plural)
                .filter(meant -> meant.length() > SHORT_NAME || hasSameLetters(meant, typed));
    }

    private static boolean hasSameLetters(String one, String other) {
        return Arrays.equals(
                one.chars().sorted().toArray(), other.chars().sorted().toArray());
    }

    /** Whether a word such as {@code suited} or {@code off} begins here. */
    public boolean saysSuitedOrNot(int at) {
        return words.endOf(CardWord.Modifier.SUITED, at) > at || words.endOf(CardWord.Modifier.OFFSUIT, at) > at;
    }

    /** The first words of the text that say "all in one suit". */
    public Optional<Word> suitedWord() {
        return IntStream.range(0, text.length())
                .filter(at -> text.isLetter(at) && !text.isLetter(at - 1))
                .mapToObj(at -> text.word(at, words.endOf(CardWord.Modifier.SUITED, at)))
                .filter(word -> !word.isEmpty())
                .findFirst();
    }

    /** Cards with their suits, in letters, symbols or words. */
    public @Nullable CardRun suitedAt(int start) {
        return suitedRuns.at(start).orElse(null);
    }

    private @Nullable CardRun readSuited(int start) {
        List<TypedCard> cards = compactCards(start);
        int end = cards.isEmpty() ? start : cards.get(cards.size() - 1).word().end();
        CardRun compact = end > start && endsWord(end) ? CardRun.of(text.word(start, end), cards) : null;
        if (compact != null && !mayBeRanks(compact)) {
            return compact;
        }
        CardRun named = ranksThenSuit(start);
        if (named != null) {
            return named;
        }
        return compact != null ? compact : colouredPair(start);
    }

    /** In "A Q of hearts", and in "AQ hearts", the q is a queen. Any other suit straight after a rank is a suit. */
    private boolean mayBeRanks(CardRun compact) {
        TypedCard first = compact.cards().get(0);
        return first.suitMark() == 'q' || text.charAt(first.word().end() - 2) == ' ';
    }

    /** Cards by rank alone: {@code KK882}, {@code ace}, {@code aces}, {@code three kings}, {@code coppia di 8}. */
    public @Nullable CardRun ranksAt(int start) {
        return rankRuns.at(start).orElse(null);
    }

    private @Nullable CardRun readRanks(int start) {
        CardRun group = groupAt(start);
        if (group != null) {
            return group;
        }
        List<TypedCard> cards = rankPiece(start);
        return cards.isEmpty()
                ? null
                : CardRun.of(text.word(start, cards.get(cards.size() - 1).word().end()), cards);
    }

    /** Whatever stands here, as far as it is cards. The fault takes in a rank and a suit, and runs on until cards resume. */
    public CardRun unreadableAt(int start) {
        List<TypedCard> cards = compactCards(start);
        int fault = cards.isEmpty() ? start : cards.get(cards.size() - 1).word().end();
        int end = text.until(fault + 1, WORD_ENDS);
        int resume = Math.min(fault + 2, end);
        while (resume < end && (text.isDigit(resume - 1) || suitedAt(resume) == null)) {
            resume++;
        }
        return new CardRun(
                text.word(start, end), cards, Optional.of(text.word(fault, resume)), Optional.empty(), List.of());
    }

    public boolean endsWord(int at) {
        return at >= text.length() || text.isOneOf(at, WORD_ENDS) || (text.charAt(at) == '.' && !text.isDigit(at + 1));
    }

    private List<TypedCard> compactCards(int start) {
        List<TypedCard> cards = new ArrayList<>();
        for (TypedCard card = cardAt(start);
                card != null;
                card = cardAt(card.word().end())) {
            cards.add(card);
        }
        return cards;
    }

    private @Nullable TypedCard cardAt(int start) {
        boolean symbolFirst = Notation.isSymbol(text.charAt(start));
        int rankStart = symbolFirst ? text.skip(start + 1, " ") : start;
        int rankEnd = endOfRank(rankStart);
        if (rankEnd == rankStart) {
            return null;
        }
        Rank rank = Notation.rank(text.charAt(rankEnd - 1)).orElseThrow();
        if (symbolFirst) {
            return new TypedCard(text.word(start, rankEnd), rank, text.charAt(start));
        }
        int mark = text.skip(rankEnd, " ");
        // After a space, a letter is a suit only if it is small, alone, and not a queen.
        boolean fits = mark == rankEnd
                || Notation.isSymbol(text.charAt(mark))
                || (text.charAt(mark) != 'q'
                        && !text.isUpperCase(mark)
                        && endsWord(mark + 1)
                        && !text.isOneOf(mark + 1, ":'"));
        return fits && Notation.isSuitMark(text.charAt(mark))
                ? new TypedCard(text.word(start, mark + 1), rank, text.charAt(mark))
                : null;
    }

    /** {@code ace of spades}, {@code A K Q di cuori}, {@code AK♥}, {@code AKh}: every rank takes the suit that follows. */
    private @Nullable CardRun ranksThenSuit(int start) {
        List<TypedCard> ranks = new ArrayList<>();
        int at = start;
        while (ranks.size() < MAX_RANKS_BEFORE_SUIT) {
            List<TypedCard> piece = rankPiece(at);
            if (piece.isEmpty()) {
                return ranks.isEmpty() ? ranksThenMark(start) : null;
            }
            ranks.addAll(piece);
            int end = piece.get(piece.size() - 1).word().end();
            int next = text.skip(end, " -");
            int name = text.skip(words.endOf(CardWord.Modifier.OF, next), " '-");
            for (Vocabulary.Match<CardWord> match : words.at(name)) {
                if (match.meaning() instanceof CardWord.SuitName suit) {
                    return inSuit(ranks, suit.suit().symbol(), text.word(start, match.end()));
                }
            }
            if (piece.size() > 1) {
                // Several digits are an amount, and not the first of a list of ranks.
                return null;
            }
            at = text.skip(end, " ,-");
        }
        return null;
    }

    /** {@code black aces}, {@code two red kings}, {@code assi neri}. */
    private @Nullable CardRun colouredPair(int start) {
        CardRun before = groupAt(start);
        int at = text.skip(before == null ? words.endOf(new CardWord.Copies(2), start) : before.end(), " ");
        for (Vocabulary.Match<CardWord> match : words.at(at)) {
            if (match.meaning() instanceof CardWord.Colour colour) {
                CardRun after = groupAt(text.skip(match.end(), " "));
                // In "aces red kings" the colour is the kings'.
                CardRun pair = after == null ? before : before == null ? after : null;
                if (pair != null && pair.cards().size() == 2) {
                    Word whole = text.word(start, Math.max(match.end(), pair.end()));
                    Rank rank = pair.cards().get(0).rank();
                    return CardRun.of(
                            whole,
                            colour.suits().stream()
                                    .map(suit -> new TypedCard(whole, rank, suit.symbol()))
                                    .toList());
                }
            }
        }
        return null;
    }

    /** {@code AKs} is not among these: that is any suit. */
    private @Nullable CardRun ranksThenMark(int start) {
        List<TypedCard> ranks = letterRanks(start);
        if (ranks.size() < 2) {
            return null;
        }
        int mark = ranks.get(ranks.size() - 1).word().end();
        boolean isIdiom = Notation.isSymbol(text.charAt(mark))
                || (ranks.size() == 2 && text.isOneOf(mark, "hdc"))
                || (ranks.size() >= Hand.SIZE && Notation.isSuitMark(text.charAt(mark)));
        if (!isIdiom || text.charAt(start) == '1' || !endsWord(mark + 1)) {
            return null;
        }
        boolean distinct = ranks.stream().map(TypedCard::rank).distinct().count() == ranks.size();
        boolean isCards =
                compactCards(start).stream().anyMatch(card -> card.word().end() == mark + 1);
        return distinct && !isCards ? inSuit(ranks, text.charAt(mark), text.word(start, mark + 1)) : null;
    }

    private static CardRun inSuit(List<TypedCard> ranks, char mark, Word whole) {
        return CardRun.of(
                whole,
                ranks.stream()
                        .map(card -> new TypedCard(ranks.size() == 1 ? whole : card.word(), card.rank(), mark))
                        .toList());
    }

    /** One rank's name, or one word of rank letters. Nobody writes the jack, queen and king as 11, 12 and 13 by design. */
    private List<TypedCard> rankPiece(int start) {
        for (Vocabulary.Match<CardWord> match : words.at(start)) {
            if (match.meaning() instanceof CardWord.RankName name) {
                return List.of(new TypedCard(text.word(start, match.end()), name.rank(), TypedCard.NO_SUIT));
            }
        }
        List<TypedCard> ranks = letterRanks(start);
        int end = ranks.isEmpty() ? start : ranks.get(ranks.size() - 1).word().end();
        boolean isCourtNumber = end == start + 2 && text.charAt(start) == '1' && text.isOneOf(start + 1, "1234");
        return endsWord(end) && !isCourtNumber ? ranks : List.of();
    }

    private List<TypedCard> letterRanks(int start) {
        List<TypedCard> ranks = new ArrayList<>();
        for (int at = start, end = endOfRank(at); end > at; at = end, end = endOfRank(at)) {
            ranks.add(new TypedCard(
                    text.word(at, end), Notation.rank(text.charAt(end - 1)).orElseThrow(), TypedCard.NO_SUIT));
        }
        return ranks;
    }

    private @Nullable CardRun groupAt(int start) {
        for (Vocabulary.Match<CardWord> match : words.at(start)) {
            if (match.meaning() instanceof CardWord.Plural plural) {
                return copies(2, plural.rank(), text.word(start, match.end()));
            }
            if (match.meaning() instanceof CardWord.Copies copies) {
                CardRun group = groupAfter(start, match.end(), copies.count());
                if (group != null) {
                    return group;
                }
            }
        }
        return text.isOneOf(start, "234") && text.charAt(start + 1) == ' '
                ? groupAfter(start, start + 1, text.charAt(start) - '0')
                : null;
    }

    /** A number counts only a plural, since {@code two king} is two cards. Italian's {@code re} and {@code jack} are both. */
    private @Nullable CardRun groupAfter(int start, int end, int count) {
        int next = text.skip(end, " ,");
        int name = text.skip(words.endOf(CardWord.Modifier.OF, next), " '");
        for (int at : new int[] {next, name}) {
            for (Vocabulary.Match<CardWord> match : words.at(at)) {
                if (match.meaning() instanceof CardWord.Plural plural) {
                    return copies(count, plural.rank(), text.word(start, match.end()));
                }
            }
        }
        TypedCard plural = text.isDigit(start) ? null : pluralInFigures(name);
        if (plural != null) {
            return copies(count, plural.rank(), text.word(start, plural.word().end()));
        }
        List<TypedCard> rank = rankPiece(name > next && !rankPiece(name).isEmpty() ? name : next);
        boolean isNumber =
                !rankPiece(start).isEmpty() && rankPiece(start).get(0).word().end() == end;
        boolean isInvariable = rank.size() == 1
                && rank.get(0).word().lower().matches("re|jack|kappa")
                && text.word(start, end).lower().matches("due|tre|quattro");
        return rank.size() == 1 && (!isNumber || isInvariable)
                ? copies(
                        count,
                        rank.get(0).rank(),
                        text.word(start, rank.get(0).word().end()))
                : null;
    }

    /** After a count, {@code 7s} is sevens, unless it is the first of several cards: {@code pocket 7s 7h}. */
    private @Nullable TypedCard pluralInFigures(int at) {
        List<TypedCard> cards = compactCards(at);
        if (cards.size() != 1) {
            return null;
        }
        int end = cards.get(0).word().end();
        boolean isAlone = endsWord(end) && compactCards(text.skip(end, " ,-")).size() != 1;
        return cards.get(0).suitMark() == 's' && isAlone ? cards.get(0) : null;
    }

    private static CardRun copies(int count, Rank rank, Word word) {
        return CardRun.of(word, Collections.nCopies(count, new TypedCard(word, rank, TypedCard.NO_SUIT)));
    }

    private int endOfRank(int at) {
        if (text.charAt(at) == '1' && text.charAt(at + 1) == '0') {
            return at + 2;
        }
        return Notation.rank(text.charAt(at)).isPresent() ? at + 1 : at;
    }
}
