package dev.arbitro.game.poker.parsing;

import static java.util.Objects.requireNonNull;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.parsing.Vocabulary;
import dev.arbitro.game.poker.notation.CardRun;
import dev.arbitro.game.poker.notation.Notation;
import dev.arbitro.game.poker.notation.RangeLexer;
import java.util.ArrayList;
import java.util.List;

/** Cuts a poker text into {@link Term}s. It refuses nothing. A word that can be read in two ways follows the {@link Mode}. */
public final class TermGrammar {
    private static final String GAPS = " ,;:/|()[]{}\"'-+?!.*>·•";
    private static final String WIDE_GAPS = ";|()[]{}/";

    /** The readings of doubtful words, likeliest first. */
    public enum Mode {
        /** What reads as cards is cards. */
        CARDS_FIRST,
        /** {@code QQ} and {@code AQ} are two ranks, and not an Italian card. */
        QUEENS_AS_RANKS,
        /** As that, and {@code Jack}, {@code Kat} or {@code Al} before cards is a name. */
        NAMES_FIRST
    }

    private final TermScanner scanner;
    private final Tokenizer text;
    private final Mode mode;
    private final boolean hasPlayers;
    private final WordGrammar words;
    private final List<Term> terms = new ArrayList<>();

    /** Whether the cards at hand belong to a player with a name. */
    private boolean isNamed;

    private TermGrammar(Input input, Mode mode, boolean hasPlayers) {
        this.scanner = new TermScanner(input);
        this.text = scanner.text;
        this.mode = mode;
        this.hasPlayers = hasPlayers;
        this.words = new WordGrammar(scanner, terms);
    }

    /** For a table, in which there are names and chips. */
    public static List<Term> ofTable(Input input, Mode mode) {
        return new TermGrammar(input, mode, true).read();
    }

    /** For loose cards, in which a number is a rank. */
    public static List<Term> ofCards(Input input, Mode mode) {
        return new TermGrammar(input, mode, false).read();
    }

    private List<Term> read() {
        int end = 0;
        for (int at = skipGaps(0); at < text.length(); at = skipGaps(end)) {
            end = readAt(at, gapBefore(at));
            Term last = terms.isEmpty() ? null : terms.get(terms.size() - 1);
            isNamed = last instanceof Term.Name || (isNamed && last instanceof Term.Cards);
        }
        return terms;
    }

    /** Returns where the term ends. */
    private int readAt(int at, Term.Gap gap) {
        int colon = hasPlayers ? colonOfName(at) : at;
        if (colon > at) {
            words.addName(text.word(at, colon), true);
            return colon;
        }
        CardRun suited = scanner.cards.suitedAt(at);
        CardRun range = suited == null || text.charAt(suited.end()) == '+' ? RangeLexer.at(text, at) : null;
        if (range != null) {
            return add(range, gap);
        }
        if (suited != null && !looksLikeName(at)) {
            return add(isTwoRanks(suited) ? requireNonNull(scanner.cards.ranksAt(at)) : suited, gap);
        }
        CardRun ranks = looksLikeName(at) ? null : scanner.cards.ranksAt(at);
        Vocabulary.Match<Meaning> word = scanner.wordAt(at);
        if (word != null
                && (ranks == null
                        || word.end() > ranks.end()
                        || (word.end() == ranks.end() && !scanner.isRankLetter(at)))) {
            return words.add(word, at);
        }
        int amountEnd = hasPlayers ? scanner.endOfAmount(text.charAt(at) == '-' ? at + 1 : at) : at;
        if (amountEnd > at + (text.charAt(at) == '-' ? 1 : 0)
                && (ranks == null || isAmount(at, amountEnd, ranks, gap))) {
            return words.addAmount(text.word(at, amountEnd));
        }
        if (ranks != null) {
            return add(ranks, gap);
        }
        if (isMistypedCard(at)) {
            return add(scanner.cards.unreadableAt(at), gap);
        }
        int end = scanner.endOfName(at);
        if (text.word(at, end).text().codePoints().anyMatch(Character::isLetterOrDigit)) {
            words.addName(text.word(at, end), text.charAt(end) == ':');
        }
        return text.charAt(end) == '\'' ? Math.min(end + 2, text.length()) : end;
    }

    private int add(CardRun run, Term.Gap gap) {
        terms.add(new Term.Cards(run, gap));
        return run.end();
    }

    /** Any word before a colon is a name, unless it is a label, or is the cards of a player whose chips follow. */
    private int colonOfName(int at) {
        int colon = text.until(at, ": ");
        if (text.charAt(colon) != ':' || colon == at || (text.charAt(at - 1) == ':' && !words.expectsName())) {
            return at;
        }
        Vocabulary.Match<Meaning> word = scanner.wordAt(at);
        CardRun suited = scanner.cards.suitedAt(at);
        CardRun ranks = scanner.cards.ranksAt(at);
        int knownEnd = Math.max(
                Math.max(word == null ? at : word.end(), scanner.endOfAmount(at)), suited == null ? at : suited.end());
        if (knownEnd > at && knownEnd < colon && text.isOneOf(knownEnd, ",;])/|")) {
            return at;
        }
        if (word != null && word.end() >= colon) {
            boolean isReserved = word.meaning() instanceof Keyword keyword && keyword.isReserved();
            boolean isOption = word.meaning() == Keyword.PLAYERS
                    && text.isDigit(colon + 1)
                    && scanner.cards.suitedAt(colon + 1) == null;
            return isReserved || isOption || !scanner.beginsHolding(scanner.valueAfter(colon)) ? at : colon;
        }
        boolean isCards = (suited != null && suited.end() == colon)
                || (ranks != null && ranks.end() == colon && (ranks.cards().size() > 1 || isNamed));
        boolean chipsFollow = scanner.endOfAmount(colon + 1) > colon + 1 && scanner.cards.suitedAt(colon + 1) == null;
        return isCards && chipsFollow ? at : colon;
    }

    /** A number is chips after a hand that has suits or a name, and before a fold or cards with suits. */
    private boolean isAmount(int at, int end, CardRun ranks, Term.Gap gap) {
        if (ranks.end() != end) {
            return end > ranks.end();
        }
        Term last = terms.isEmpty() ? null : terms.get(terms.size() - 1);
        int next = scanner.valueAfter(end);
        if (last instanceof Term.Fold || words.hasUnitAt(end)) {
            return true;
        }
        if (last instanceof Term.Cards hand) {
            boolean mayBeHand =
                    ranks.cards().size() == 2 && !text.word(at, end).text().matches(".*[01].*");
            return text.charAt(at - 1) == ':'
                    || (hand.run().hasSuits()
                            ? isNamed || !mayBeHand
                            : isNamed && gap != Term.Gap.WIDE && ranks.cards().size() > 1);
        }
        boolean holdingFollows = scanner.cards.suitedAt(next) != null
                || scanner.is(Keyword.FOLD, next)
                || scanner.is(Keyword.MUCKED, next);
        return last instanceof Term.Name
                && (holdingFollows
                        || !text.word(at, end).text().replace("10", "").matches("[2-9kK]*"));
    }

    /** Among single cards with suits, {@code kq} is one more of them. */
    private boolean isTwoRanks(CardRun suited) {
        int start = suited.word().position();
        CardRun ranks = mode == Mode.CARDS_FIRST ? null : scanner.cards.ranksAt(start);
        if (ranks == null || ranks.end() != suited.end()) {
            return false;
        }
        CardRun next = scanner.cards.suitedAt(text.skip(suited.end(), " "));
        boolean afterSingle = !terms.isEmpty()
                && terms.get(terms.size() - 1) instanceof Term.Cards last
                && isSingleSuited(last.run())
                && last.run().end() == start - 1;
        boolean beforeSingle = next != null
                && isSingleSuited(next)
                && scanner.cards.ranksAt(next.word().position()) == null;
        boolean isCapitals = suited.word().text().matches("[AKQ]Q");
        return !afterSingle
                && !beforeSingle
                && (isCapitals || !suited.word().source().matches("(?is).*\\b(?:[\\dtjqka]+[cqpf])*[\\dtjqka][pf].*"));
    }

    private static boolean isSingleSuited(CardRun run) {
        return run.cards().size() == 1 && run.hasSuits();
    }

    private boolean looksLikeName(int at) {
        if (mode != Mode.NAMES_FIRST) {
            return false;
        }
        int end = scanner.endOfName(at);
        String word = text.word(at, end).text();
        CardRun suited = scanner.cards.suitedAt(at);
        boolean isOneCard = suited != null && suited.cards().size() == 1;
        return word.matches("\\p{Lu}\\p{Ll}+\\d*|\\p{Ll}{3,}|\\d\\p{L}{3,}")
                && !isOneCard
                && !word.matches("(?:.[hdscpqf])+(?<=\\d.*)|(?:\\p{Ll}[hdscpqf])+|.x")
                && scanner.beginsHolding(scanner.valueAfter(end));
    }

    /** A word that sets out to be cards must never become a name. */
    private boolean isMistypedCard(int at) {
        if (looksLikeName(at)) {
            return false;
        }
        CardRun run = scanner.cards.unreadableAt(at);
        String word = run.word().text();
        boolean isValue = text.charAt(at - 1) == ':' && !words.expectsName();
        boolean hasSymbol = word.chars().anyMatch(c -> Notation.isSymbol((char) c));
        boolean isCardShaped = word.matches("(?i)\\d.*|[akqjt].|[hdscpf](?:10|[2-9tjqka])")
                && !word.matches("[pP]\\d+|\\p{Ll}[aeiou]|[SHDC]a");
        boolean beginsWithCards = !run.cards().isEmpty() && !word.matches("\\p{L}\\p{Ll}{4,}\\d*|\\p{Lu}\\p{Ll}+\\d*");
        boolean amongCards = !hasPlayers && word.length() == 2 && Notation.isSuitMark(text.charAt(at + 1));
        return isValue || hasSymbol || isCardShaped || beginsWithCards || amongCards;
    }

    private Term.Gap gapBefore(int at) {
        int from = terms.isEmpty() ? 0 : terms.get(terms.size() - 1).word().end();
        boolean hasSpace = false;
        boolean hasComma = false;
        for (int index = from; index < at; index++) {
            boolean isWide =
                    text.isOneOf(index, WIDE_GAPS) && (text.charAt(index) != '/' || text.charAt(index + 1) == ' ');
            if (isWide || text.isLineBreak(index)) {
                return Term.Gap.WIDE;
            }
            hasSpace |= text.charAt(index) == ' ';
            hasComma |= text.isOneOf(index, ",-.");
        }
        return hasSpace ? hasComma ? Term.Gap.WIDE : Term.Gap.SPACE : Term.Gap.TOUCHING;
    }

    /** A remark in brackets is skipped whole: {@code (button)}, {@code (a pair of kings)}. A minus sign is not a gap. */
    private int skipGaps(int from) {
        int at = from;
        while (text.isOneOf(at, GAPS) && !isMinus(at) && !beginsOddName(at)) {
            boolean isRemark = text.charAt(at) == '('
                            && text.isLetter(at + 1)
                            && scanner.cards.suitedAt(at + 1) == null
                            && text.isLetter(at + 2)
                            && !text.isUpperCase(at + 2)
                    || (text.charAt(at) == '(' && text.charAt(at + 1) == 'a' && text.charAt(at + 2) == ' ');
            Vocabulary.Match<Meaning> word = isRemark ? scanner.wordAt(at + 1) : null;
            at = isRemark && (word == null || word.meaning() == Keyword.FILLER)
                    ? Math.max(at + 1, Math.min(text.until(at, ")"), text.length()))
                    : at + 1;
        }
        return at;
    }

    private boolean isMinus(int at) {
        return text.charAt(at) == '-' && text.charAt(at - 1) == ':' && scanner.endOfAmount(at + 1) > at + 1;
    }

    /** A name before a colon may begin with any character, as in {@code **x**:} or {@code [AB]Tom:}. */
    private boolean beginsOddName(int at) {
        int word = text.skip(at, GAPS);
        int colon = text.until(at, ": ");
        return hasPlayers
                && (at == 0 || text.charAt(at - 1) == ' ')
                && !text.isOneOf(at, ": ")
                && text.charAt(colon) == ':'
                && (word >= colon || colonOfName(word) > word);
    }
}
