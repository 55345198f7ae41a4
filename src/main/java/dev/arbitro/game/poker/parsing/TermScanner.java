package dev.arbitro.game.poker.parsing;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Amount;
import dev.arbitro.core.parsing.Vocabulary;
import dev.arbitro.game.poker.notation.CardLexer;
import dev.arbitro.game.poker.notation.CardRun;
import dev.arbitro.game.poker.notation.Notation;
import dev.arbitro.game.poker.notation.RangeLexer;
import dev.arbitro.game.poker.rules.Variant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks at a poker text for the parts of the grammar: its words, cards and amounts at any position. */
public final class TermScanner {
    private static final Vocabulary<Meaning> VOCABULARY = Vocabulary.load(TermScanner.class, Meaning::parse);
    private static final Set<Meaning> SAY_NOTHING = Set.of(
            Keyword.FILLER,
            Keyword.CURRENCY,
            Keyword.ALSO_A_NAME,
            Keyword.AFTER_ARTICLE,
            Keyword.ASKS_ODDS,
            Keyword.HAND_NAME,
            Keyword.WILD_CARD,
            Keyword.OTHER_GAME);
    /** Lowball's other name is not in the vocabulary, where it would also be the stake 27 and the cards 2 7. */
    private static final String DEUCE_TO_SEVEN = "2-7";

    private static final int MAX_FILLERS = 5;
    private static final String NAME_ENDS = " ,;:()[]{}|\"?!&+";

    final Tokenizer text;
    final CardLexer cards;
    final RangeLexer ranges;
    private final Input input;
    private final Vocabulary.Lookup<Meaning> words;

    TermScanner(Input input) {
        this.input = input;
        this.text = new Tokenizer(input);
        this.cards = new CardLexer(text);
        this.ranges = new RangeLexer(cards);
        this.words = VOCABULARY.in(text);
    }

    public static boolean isWord(String typed) {
        return !meaningsOf(typed).isEmpty();
    }

    static List<Meaning> meaningsOf(Word word) {
        return meaningsOf(word.text());
    }

    static List<Meaning> meaningsOf(String typed) {
        return VOCABULARY.meaningsOf(typed);
    }

    static Optional<Variant> gameNamed(String name) {
        if (name.equals(DEUCE_TO_SEVEN)) {
            return Optional.of(Variant.LOWBALL);
        }
        return VOCABULARY.meaningsOf(name).stream()
                .flatMap(meaning ->
                        meaning instanceof Meaning.GameName game ? Stream.of(game.variant()) : Stream.empty())
                .findAny();
    }

    /** The word that this is a typo of. A filler is no guess: the repair drops the word instead. */
    static Optional<String> nearest(Word typo) {
        List<String> guesses = Stream.concat(
                        VOCABULARY.nearest(typo.lower(), meaning -> !SAY_NOTHING.contains(meaning)).stream(),
                        CardLexer.nearest(typo.lower()).stream())
                .toList();
        return Spelling.nearest(typo.lower(), guesses);
    }

    /** The longest whole words here. A hyphen or an apostrophe before more letters makes them part of a name. */
    Vocabulary.@Nullable Match<Meaning> wordAt(int at) {
        for (Vocabulary.Match<Meaning> match : words.at(at)) {
            int end = match.end();
            boolean isWhole = cards.endsWord(end) || !text.isLetterOrDigit(end - 1);
            boolean runsIntoName = text.charAt(end) == '-' && text.isLetter(end + 1) && cards.suitedAt(end + 1) == null;
            boolean runsIntoValue = match.meaning() instanceof Keyword keyword
                    && keyword.isReserved()
                    && !text.isLetter(end)
                    && !text.isDigit(end - 1)
                    && (cards.suitedAt(end) != null
                            || (!keyword.labelsBoard() && !keyword.labelsRerun() && endOfAmount(end) > end));
            if ((isWhole && !runsIntoName) || runsIntoValue) {
                return match;
            }
        }
        return null;
    }

    /** The end of the words here if they have this meaning, or else {@code at}. */
    int endOf(Keyword keyword, int at) {
        Vocabulary.Match<Meaning> match = wordAt(at);
        return match != null && match.meaning() == keyword ? match.end() : at;
    }

    boolean is(Keyword keyword, int at) {
        return endOf(keyword, at) > at;
    }

    /** As {@link #is}, but also for a word's second meanings. */
    boolean mayMean(Keyword keyword, int at) {
        return words.endOf(keyword, at) > at;
    }

    /** Whether any word of the text has this meaning. */
    static boolean mentions(Input input, Keyword keyword) {
        TermScanner scanner = new TermScanner(input);
        return input.words().stream().anyMatch(word -> scanner.mayMean(keyword, word.position()));
    }

    int endOfAmount(int at) {
        return text.isDigit(at) || text.isOneOf(at, "€$£¥") ? Amount.endOf(input, at) : at;
    }

    /** The end of a coin such as {@code 25c}, or else {@code at}. Before another card, {@code 5c} is a card too. */
    int endOfCents(int at) {
        int unit = text.skip(text.endOfDigits(at), " -");
        if (!text.isOneOf(unit, "c¢") || (text.isLetterOrDigit(unit + 1) && text.charAt(unit + 1) != 'e')) {
            return at;
        }
        Matcher cents = Chips.CENTS.matcher(input.text()).region(at, input.end());
        boolean isCents = cents.lookingAt()
                && (cards.suitedAt(at) == null || cards.suitedAt(text.skip(cents.end(), " ")) == null);
        return isCents ? cents.end() : at;
    }

    /** The end of {@code 2-7} as a word of its own, or else {@code at}. */
    int endOfDeuceToSeven(int at) {
        int end = at + DEUCE_TO_SEVEN.length();
        return input.text().startsWith(DEUCE_TO_SEVEN, at) && (end == text.length() || text.isOneOf(end, " ,;:"))
                ? end
                : at;
    }

    int endOfName(int at) {
        if (text.charAt(at) == '<' && text.charAt(at + 1) == '@') {
            return Math.min(text.until(at, "> ") + 1, text.length());
        }
        int end = text.until(at + 1, NAME_ENDS);
        // "Anna's AhKh" and "Anna. AhKh" both name Anna.
        boolean possessive = end - at > 2 && text.charAt(end - 2) == '\'' && text.charAt(end - 1) == 's';
        return possessive ? end - 2 : Math.max(at + 1, text.skipBack(end, ".-"));
    }

    /** Where the value of a word that ends here may begin: after a colon, brackets and filler such as {@code shows}. */
    int valueAfter(int end) {
        int at = text.skip(end, ": [('");
        for (int skipped = 0;
                skipped < MAX_FILLERS && is(Keyword.FILLER, at) && cards.suitedAt(at) == null && !isRankLetter(at);
                skipped++) {
            at = text.skip(endOf(Keyword.FILLER, at), ": [('");
        }
        return at;
    }

    /** Whether cards, a fold or an amount begin here. */
    boolean beginsHolding(int at) {
        return cards.suitedAt(at) != null
                || cards.ranksAt(at) != null
                || ranges.at(at) != null
                || is(Keyword.FOLD, at)
                || is(Keyword.MUCKED, at)
                || endOfAmount(at) > at;
    }

    /** Whether {@code A} or {@code AT} here is cards. In small letters it is so only beside another rank. */
    boolean isRankLetter(int at) {
        CardRun run = cards.ranksAt(at);
        if (run == null) {
            return false;
        }
        int next = text.skip(run.end(), " ,-");
        CardRun following = cards.suitedAt(next) == null ? cards.ranksAt(next) : null;
        if (following != null
                && following.cards().size() > 1
                && text.isLetter(next + 2)
                && !text.isUpperCase(next + 1)) {
            // "A pair of aces"
            return false;
        }
        int before = text.skipBack(at, " ,-") - 1;
        boolean followsRank = Notation.rank(text.charAt(before)).isPresent() && !text.isLetter(before - 1);
        // In "I have a K Q", the ace would have been a capital too.
        boolean isArticle = text.isLetter(before) && text.isUpperCase(next);
        return text.isUpperCase(run.end() - 1)
                || text.charAt(at - 1) == ':'
                || (run.cards().size() == 1 && ((following != null && !isArticle) || followsRank));
    }

    /** Every name of a game, in every language. */
    public static List<String> wordsFor(Variant variant) {
        return VOCABULARY.wordsFor(new Meaning.GameName(variant));
    }

    /** The names of the games that Arbitro does not judge. */
    public static List<String> otherGames() {
        return VOCABULARY.wordsFor(Keyword.OTHER_GAME);
    }
}
