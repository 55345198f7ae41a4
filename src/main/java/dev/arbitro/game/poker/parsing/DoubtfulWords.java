package dev.arbitro.game.poker.parsing;

import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Vocabulary;
import dev.arbitro.game.poker.notation.CardRun;
import dev.arbitro.game.poker.notation.Notation;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Variant;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides whether a word is cards, a name or an amount, where its letters allow more than one: {@code Kat}, {@code 75}, {@code AQ}. */
final class DoubtfulWords {
    private static final String SEPARATORS = ",;])/|";

    private static final Pattern NAME_SHAPED = Pattern.compile("\\p{Lu}\\p{Ll}+\\d*|\\p{Ll}{3,}|\\d\\p{L}{3,}");

    /** Ranks and suit letters in turn, with a digit among them or all small; or a rank and the x of "any card". */
    private static final Pattern SURELY_CARDS = Pattern.compile("(?=.*\\d)(?:.[hdscpqf])+|(?:\\p{Ll}[hdscpqf])+|.x");

    private static final Pattern CARD_SHAPED = Pattern.compile("(?i)\\d.*|[akqjt].|[hdscpf](?:10|[2-9tjqka])");

    /** Card-shaped, and yet a name: {@code p2}, {@code jo}, {@code Sa}. */
    private static final Pattern SHORT_NAME = Pattern.compile("[pP]\\d+|\\p{Ll}[aeiou]|[SHDC]a");

    /** Begins with a card, and yet a name: {@code Ashley}. */
    private static final Pattern LONG_NAME = Pattern.compile("\\p{L}\\p{Ll}{4,}\\d*|\\p{Lu}\\p{Ll}+\\d*");

    /** A card of picche or fiori shows that a q is quadri. */
    private static final Pattern ITALIAN_CARD =
            Pattern.compile("(?i)\\b(?:(?:10|[\\dtjqka])[cqpf]){0,12}(?:10|[\\dtjqka])[pf]");

    private static final Pattern INVARIABLE = Pattern.compile("(?i)re|kappa|jack");
    private static final Pattern ASKS = Pattern.compile("\\b(?:is|does)\\b");
    private static final Pattern TWO_CAPITALS = Pattern.compile("[AKQ]Q");
    private static final Pattern ONLY_RANKS = Pattern.compile("(?:10|[2-9kK])*");

    private final TermScanner scanner;
    private final Tokenizer text;
    private final TermGrammar.Mode mode;
    private final WordGrammar words;
    private final List<Term> termsSoFar;

    /** Null until it is first needed. */
    private @Nullable Boolean hasItalianCard;

    DoubtfulWords(TermScanner scanner, TermGrammar.Mode mode, WordGrammar words, List<Term> termsSoFar) {
        this.scanner = scanner;
        this.text = scanner.text;
        this.mode = mode;
        this.words = words;
        this.termsSoFar = termsSoFar;
    }

    /**
     * The colon after the name that begins here, or else {@code at}. Any word before a colon is a name, unless it is a
     * label, or is the cards of a player whose chips follow.
     */
    int colonOfName(int at) {
        int colon = text.until(at, ": ");
        if (text.charAt(colon) != ':' || colon == at || isValue(at)) {
            return at;
        }
        Vocabulary.Match<Meaning> word = scanner.wordAt(at);
        if (text.until(at, SEPARATORS + ":") < colon && endsAtSeparator(at, colon)) {
            return at;
        }
        if (word != null && word.end() >= colon) {
            return keepsItsMeaning(word.meaning(), colon) ? at : colon;
        }
        if (scanner.cards.suitedAt(colon + 1) != null || scanner.endOfAmount(colon + 1) == colon + 1) {
            return colon;
        }
        CardRun suited = scanner.cards.suitedAt(at);
        CardRun ranks = scanner.cards.ranksAt(at);
        boolean isSuited = suited != null && suited.end() == colon;
        boolean isRanks =
                ranks != null && ranks.end() == colon && (ranks.cards().size() > 1 || isNamed());
        return isSuited || isRanks ? at : colon;
    }

    /** Whether a whole number is the value of a hand or a fold, as in {@code Anna:AhKh:50}. It can then be only chips. */
    boolean isStake(int at) {
        int end = text.endOfDigits(at);
        Term last = lastTerm();
        if (last == null || last.word().end() != at - 1 || text.charAt(at - 1) != ':') {
            return false;
        }
        boolean followsHand = last instanceof Term.Cards || (last instanceof Term.Fold fold && !fold.mayLabelCards());
        return followsHand && end > at && (end == text.length() || text.charAt(end) == ' ');
    }

    /** A number is chips after a hand that has suits or a name, and before a fold or cards with suits. */
    boolean isAmount(Word number, CardRun ranks, Term.Gap gap) {
        if (ranks.end() != number.end()) {
            return number.end() > ranks.end();
        }
        Term last = lastTerm();
        boolean followsColon = text.charAt(number.position() - 1) == ':';
        if (last instanceof Term.Fold
                || (last instanceof Term.Cards && followsColon)
                || words.hasUnitAt(number.end())) {
            return true;
        }
        if (last instanceof Term.Cards hand) {
            return isAmountAfter(hand.run(), ranks, gap);
        }
        int next = scanner.valueAfter(text.skip(number.end(), ")"));
        boolean holdingFollows = scanner.cards.suitedAt(next) != null
                || scanner.is(Keyword.FOLD, next)
                || scanner.is(Keyword.MUCKED, next);
        return last instanceof Term.Name
                && (holdingFollows || !ONLY_RANKS.matcher(number.text()).matches());
    }

    /** Whether what reads as one card of quadri is two ranks. Among single cards with suits, {@code kq} is one more of them. */
    boolean isTwoRanks(CardRun suited) {
        int start = suited.word().position();
        CardRun ranks = mode == TermGrammar.Mode.CARDS_FIRST ? null : scanner.cards.ranksAt(start);
        if (ranks == null || ranks.end() != suited.end()) {
            return false;
        }
        CardRun next = scanner.cards.suitedAt(text.skip(suited.end(), " "));
        boolean afterSingle = lastTerm() instanceof Term.Cards last
                && isSingleSuited(last.run())
                && last.run().end() == start - 1;
        boolean beforeSingle = next != null
                && isSingleSuited(next)
                && scanner.cards.ranksAt(next.word().position()) == null;
        if (afterSingle || beforeSingle) {
            return false;
        }
        return TWO_CAPITALS.matcher(suited.word().text()).matches()
                || !hasItalianCard(suited.word().source());
    }

    private boolean hasItalianCard(String whole) {
        if (hasItalianCard == null) {
            hasItalianCard = ITALIAN_CARD.matcher(whole).find();
        }
        return hasItalianCard;
    }

    /** Whether what reads as one card of quadri opens a range: {@code QQ+}, {@code AQ-AT}. */
    boolean beginsRange(CardRun suited) {
        boolean isSpan = text.charAt(suited.end()) == '-'
                && (mode != TermGrammar.Mode.CARDS_FIRST || scanner.cards.suitedAt(suited.end() + 1) == null);
        int next = text.skip(suited.end(), " ");
        return isSpan
                || text.charAt(next) == '+'
                || (text.charAt(suited.end() - 1) == 'q' && scanner.cards.saysSuitedOrNot(next));
    }

    /** The {@code a} of "a straight" is an ace only where a hand in small letters lacks one card. "Is 2 3 4 5 a straight" has none. */
    boolean isArticle(CardRun ranks) {
        int start = ranks.word().position();
        if (!ranks.word().text().equals("a") || !scanner.mayMean(Keyword.AFTER_ARTICLE, text.skip(ranks.end(), " "))) {
            return false;
        }
        int cards = 0;
        int first = start;
        for (int index = termsSoFar.size() - 1;
                index >= 0 && termsSoFar.get(index) instanceof Term.Cards before;
                index--) {
            cards += before.run().cards().size();
            first = before.word().position();
        }
        Word hand = text.word(first, start);
        boolean isHoleCard = cards == 1 && isNamed();
        boolean isFifth = cards == Hand.SIZE - 1
                && !ASKS.matcher(text.word(0, first).lower()).find();
        return !(isHoleCard || isFifth) || !hand.text().equals(hand.lower());
    }

    /** Italian's {@code re} and {@code jack} are their own plurals, so either is a pair where it is all that faces an opponent. */
    boolean isInvariablePair(CardRun ranks) {
        if (!INVARIABLE.matcher(ranks.word().text()).matches()) {
            return false;
        }
        int next = text.skip(ranks.end(), " ");
        boolean opensHand = lastTerm() == null || lastTerm() instanceof Term.Versus;
        return opensHand && !scanner.beginsHolding(scanner.valueAfter(next));
    }

    /** Whether two digits are a term of a range: {@code 99,22}, {@code AsKs,22}. After a name and a hand, {@code 25,75} is chips. */
    boolean isListedPair(int at) {
        boolean followsHand = lastTerm() instanceof Term.Cards;
        return text.isDigit(at)
                && text.isDigit(at + 1)
                && (text.charAt(at - 1) == ','
                        ? followsHand
                        : text.charAt(at + 2) == ',' && !isChipsPlace(at, followsHand));
    }

    private boolean isChipsPlace(int at, boolean followsHand) {
        return lastTerm() instanceof Term.Fold
                || (followsHand && (text.charAt(at - 1) == ':' || (isNamed() && text.charAt(at - 2) != ',')));
    }

    /** {@code 2-7} is the game before a game's word, a player or suited cards at the start, or last after suited cards or chips. */
    boolean namesLowball(int at) {
        int end = scanner.endOfDeuceToSeven(at);
        if (end == at || termsSoFar.stream().anyMatch(Term.Label.class::isInstance)) {
            return false;
        }
        int next = text.skip(end, " ,;:");
        Vocabulary.Match<Meaning> word = scanner.wordAt(next);
        if (word != null) {
            return word.meaning().equals(new Meaning.GameName(Variant.LOWBALL));
        }
        Term last = lastTerm();
        if (last == null) {
            return scanner.cards.suitedAt(next) != null || (text.isLetter(next) && scanner.cards.ranksAt(next) == null);
        }
        return next == text.length()
                && (last instanceof Term.Chips
                        || (last instanceof Term.Cards cards && cards.run().hasSuits()));
    }

    boolean looksLikeName(int at) {
        if (mode != TermGrammar.Mode.NAMES_FIRST) {
            return false;
        }
        int end = scanner.endOfName(at);
        String word = text.word(at, end).text();
        CardRun suited = scanner.cards.suitedAt(at);
        boolean isCards = (suited != null && suited.cards().size() == 1)
                || SURELY_CARDS.matcher(word).matches();
        return !isCards && NAME_SHAPED.matcher(word).matches() && scanner.beginsHolding(scanner.valueAfter(end));
    }

    /** A word that sets out to be cards must never become a name. */
    boolean isMistypedCard(int at, boolean hasPlayers) {
        CardRun run = scanner.cards.unreadableAt(at);
        String word = run.word().text();
        boolean hasSymbol = word.chars().anyMatch(c -> Notation.isSymbol((char) c));
        boolean isCardShaped =
                CARD_SHAPED.matcher(word).matches() && !SHORT_NAME.matcher(word).matches();
        boolean beginsWithCards =
                !run.cards().isEmpty() && !LONG_NAME.matcher(word).matches();
        boolean amongCards = !hasPlayers && word.length() == 2 && Notation.isSuitMark(text.charAt(at + 1));
        return isValue(at) || hasSymbol || isCardShaped || beginsWithCards || amongCards;
    }

    /** Whether a known word, an amount or cards stand before the name with no space, as in {@code 50,Bruno:}. */
    private boolean endsAtSeparator(int at, int colon) {
        Vocabulary.Match<Meaning> word = scanner.wordAt(at);
        CardRun suited = scanner.cards.suitedAt(at);
        int end = Math.max(
                Math.max(word == null ? at : word.end(), scanner.endOfAmount(at)), suited == null ? at : suited.end());
        return end > at && end < colon && text.isOneOf(end, SEPARATORS);
    }

    private boolean keepsItsMeaning(Meaning word, int colon) {
        boolean isReserved = word instanceof Keyword keyword && keyword.isReserved();
        boolean isOption =
                word == Keyword.PLAYERS && text.isDigit(colon + 1) && scanner.cards.suitedAt(colon + 1) == null;
        return isReserved || isOption || !scanner.beginsHolding(scanner.valueAfter(colon));
    }

    private boolean isAmountAfter(CardRun hand, CardRun number, Term.Gap gap) {
        if (!hand.hasSuits()) {
            boolean isRoundNumber = number.word().text().matches("[1-9]00");
            return (isNamed() || isRoundNumber)
                    && gap != Term.Gap.WIDE
                    && number.cards().size() > 1;
        }
        boolean mayBeHand =
                number.cards().size() == 2 && number.word().text().chars().noneMatch(c -> c == '0' || c == '1');
        return isNamed() || !mayBeHand;
    }

    /** Whether it follows the colon of a name or a label. */
    private boolean isValue(int at) {
        return text.charAt(at - 1) == ':' && !words.expectsName();
    }

    /** Whether the cards at hand belong to a player with a name. */
    private boolean isNamed() {
        int index = termsSoFar.size() - 1;
        while (index >= 0 && termsSoFar.get(index) instanceof Term.Cards) {
            index--;
        }
        return index >= 0 && termsSoFar.get(index) instanceof Term.Name;
    }

    private @Nullable Term lastTerm() {
        return termsSoFar.isEmpty() ? null : termsSoFar.get(termsSoFar.size() - 1);
    }

    private static boolean isSingleSuited(CardRun run) {
        return run.cards().size() == 1 && run.hasSuits();
    }
}
