package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;
import static java.util.Objects.requireNonNull;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Vocabulary;
import dev.arbitro.game.poker.notation.CardError;
import dev.arbitro.game.poker.notation.CardRun;
import dev.arbitro.game.poker.rules.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Cuts a poker text into {@link Term}s. It refuses nothing. A word that can be read in two ways follows the {@link Mode}. */
public final class TermGrammar {

    /** Bounds the time that a text takes. A whole deck, card by card, with ten names and stakes is 72. */
    private static final int MAX_TERMS = 100;

    /** The readings of doubtful words, likeliest first. */
    public enum Mode {
        /** What reads as cards is cards. */
        CARDS_FIRST,
        /** {@code QQ} and {@code AQ} are two ranks, and not an Italian card. */
        QUEENS_AS_RANKS,
        /** As that, and {@code Jack}, {@code Kat} or {@code Al} before cards is a name. */
        NAMES_FIRST
    }

    /** What a text is about, which decides what a number is. */
    private enum Subject {
        CARDS,
        TABLE,
        ODDS,
        STAKES
    }

    private final TermScanner scanner;
    private final Tokenizer text;
    private final Subject subject;
    private final boolean hasPlayers;
    private final List<Term> terms = new ArrayList<>();
    private final WordGrammar words;
    private final DoubtfulWords doubts;
    private final Gaps gaps;
    private boolean hasItalianCount;

    private TermGrammar(Input input, Mode mode, Subject subject) {
        this.scanner = new TermScanner(input);
        this.text = scanner.text;
        this.subject = subject;
        this.hasPlayers = subject != Subject.CARDS;
        this.words = new WordGrammar(scanner, terms);
        this.doubts = new DoubtfulWords(scanner, mode, words, terms);
        this.gaps = new Gaps(scanner, at -> hasPlayers && doubts.colonOfName(at) > at, hasPlayers);
    }

    /** For a table, in which there are names and chips. */
    public static List<Term> ofTable(Input input, Mode mode) {
        return new TermGrammar(input, mode, Subject.TABLE).read();
    }

    /** As for any table. In {@code /odds} ranks with a comma between them are a range, and never an amount. */
    static List<Term> ofTable(TableCommand command, Input input, Mode mode) {
        return new TermGrammar(input, mode, command == TableCommand.ODDS ? Subject.ODDS : Subject.TABLE).read();
    }

    /** For loose cards, in which a number is a rank. */
    public static List<Term> ofCards(Input input, Mode mode) {
        return new TermGrammar(input, mode, Subject.CARDS).read();
    }

    /** For a table at which nobody has shown, in which every number is an amount. */
    static List<Term> ofStakes(Input input) {
        return new TermGrammar(input, Mode.NAMES_FIRST, Subject.STAKES).read();
    }

    /** Whether the text had too many terms to be read to its end. */
    static boolean isCutShort(List<Term> terms) {
        return terms.size() > MAX_TERMS;
    }

    private List<Term> read() {
        int end = 0;
        for (int at = gaps.skip(0); at < text.length(); at = gaps.skip(end)) {
            if (terms.size() == MAX_TERMS) {
                Word rest = text.word(at, text.length());
                terms.add(new Term.Fault(rest, Refusal.of(CardError.CARD_COUNT, at, WORDS.say("table.too-much"))));
                break;
            }
            end = readAt(at);
        }
        List<Term> read = words.withoutLoneFillerName();
        return hasItalianCount ? ItalianCounts.withFullHouses(read) : read;
    }

    /** Returns where the term ends. */
    private int readAt(int at) {
        if (doubts.namesLowball(at)) {
            return words.addGameName(text.word(at, scanner.endOfDeuceToSeven(at)), Variant.LOWBALL);
        }
        int colon = hasPlayers ? doubts.colonOfName(at) : at;
        if (colon > at) {
            words.addName(text.word(at, colon), true);
            return colon;
        }
        int chipsEnd = hasPlayers ? words.addCoinChips(at) : at;
        if (chipsEnd > at) {
            return chipsEnd;
        }
        boolean isStake = subject == Subject.STAKES || (hasPlayers && doubts.isStake(at));
        if (isStake && scanner.endOfAmount(at) > at) {
            return words.addAmount(text.word(at, scanner.endOfAmount(at)));
        }
        CardRun suited = scanner.cards.suitedAt(at);
        CardRun range = rangeAt(at, suited);
        if (range != null) {
            return add(range);
        }
        Optional<Term.Fault> mistake =
                subject == Subject.ODDS && suited == null ? MistakenRanges.at(scanner, at) : Optional.empty();
        if (mistake.isPresent()) {
            terms.add(mistake.get());
            return mistake.get().word().end();
        }
        boolean isName = doubts.looksLikeName(at);
        if (suited != null && !isName) {
            return add(doubts.isTwoRanks(suited) ? requireNonNull(scanner.cards.ranksAt(at)) : suited);
        }
        CardRun ranks = isName ? null : scanner.cards.ranksAt(at);
        Vocabulary.Match<Meaning> word = scanner.wordAt(at);
        if (word != null && (ranks == null || isWordRatherThanRanks(word, ranks))) {
            return hasPlayers && words.isFillerName(word, at) ? words.addFillerName(word, at) : words.add(word, at);
        }
        int digits = text.charAt(at) == '-' ? at + 1 : at;
        int amountEnd = hasPlayers ? scanner.endOfAmount(digits) : digits;
        if (amountEnd > digits && (ranks == null || doubts.isAmount(text.word(at, amountEnd), ranks, gapBefore(at)))) {
            return words.addAmount(text.word(at, amountEnd));
        }
        if (ranks != null) {
            hasItalianCount |= ItalianCounts.isCount(ranks.word());
            return add(subject == Subject.ODDS && doubts.isInvariablePair(ranks) ? ranks.doubled() : ranks);
        }
        if (!isName && doubts.isMistypedCard(at, hasPlayers)) {
            return add(scanner.cards.unreadableAt(at));
        }
        return addUnknownWord(at);
    }

    private @Nullable CardRun rangeAt(int at, @Nullable CardRun suited) {
        if (suited != null) {
            return doubts.beginsRange(suited) ? scanner.ranges.at(at) : null;
        }
        return subject == Subject.ODDS && doubts.isListedPair(at) ? scanner.ranges.plainAt(at) : scanner.ranges.at(at);
    }

    private boolean isWordRatherThanRanks(Vocabulary.Match<Meaning> word, CardRun ranks) {
        return word.end() == ranks.end()
                ? !scanner.isRankLetter(ranks.word().position()) || doubts.isArticle(ranks)
                : word.end() > ranks.end();
    }

    /** An emoji says nothing, and nor does the {@code 's} after a name. */
    private int addUnknownWord(int at) {
        int end = scanner.endOfName(at);
        if (text.word(at, end).text().codePoints().anyMatch(Character::isLetterOrDigit)) {
            words.addName(text.word(at, end), text.charAt(end) == ':');
        }
        return text.charAt(end) == '\'' ? Math.min(end + 2, text.length()) : end;
    }

    private int add(CardRun run) {
        terms.add(new Term.Cards(run, gapBefore(run.word().position())));
        return run.end();
    }

    private Term.Gap gapBefore(int at) {
        return gaps.between(
                terms.isEmpty() ? 0 : terms.get(terms.size() - 1).word().end(), at);
    }
}
