package dev.arbitro.game.poker.reading.group;

import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Fault;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.reading.scan.CardWord;
import dev.arbitro.game.poker.reading.scan.Cards;
import java.util.List;
import java.util.Optional;

/**
 * Takes a player's name where one is due: before cards, a fold or an amount.
 *
 * @param takesLists whether a name needs nothing after it, as in "Fabio and Gino 50 each"
 * @param bareWords gathers the names that had no evidence but that a name was required
 */
record Seating(Terms terms, Name.Slot slot, boolean isStakesAlone, boolean takesLists, List<Word> bareWords) {

    /** A slip for one of these, or for "board", would seat a player who is not there. */
    private static final List<String> VERSUS = List.of("against", "versus", "contro");

    private static final int MAX_WORDS_IN_NAME = 3;

    Optional<Word> take() {
        Term first = terms.peek();
        if (first.is(CardWord.PLAYER)
                && terms.peek(1).is(Common.DIGITS)
                && (isHolding(terms.peek(2)) || terms.peek(2).is(Name.class))) {
            Word numbered = terms.take().word().through(terms.take().word());
            // A hand history has the real name next: "Seat 1: Anna shows".
            return terms.peek().is(Name.class) && !terms.peek().is(CardWord.FOLD)
                    ? Optional.empty()
                    : Optional.of(numbered);
        }
        if (first.is(Cards.class)) {
            return isNameRatherThanCards(first) ? Optional.of(terms.take().word()) : Optional.empty();
        }
        if ((first.is(CardWord.ODD_NAME) || first.is(CardWord.PRONOUN))
                && (first.isKey() || isHolding(terms.peek(1)))) {
            return Optional.of(terms.take().word());
        }
        return first.is(Name.class) && !isSlip(first) ? takeWords(first) : Optional.empty();
    }

    /** Words that are capitalised alike are one name: {@code Mary Jane}. */
    private Optional<Word> takeWords(Term first) {
        int words = 1;
        while (words < MAX_WORDS_IN_NAME && continuesName(terms.peek(words - 1), terms.peek(words))) {
            words++;
        }
        Name name = first.as(Name.class).orElseThrow();
        boolean isSure = name.fits(Name.Slot.DUE);
        // The player stays when a word after the name is unknown, as in "Ciro spara AhKh".
        boolean isDue = isHolding(terms.peek(words))
                || (isSure
                        && (takesLists
                                || (first.isKey() && terms.peek(1).position() == first.end() + 1)
                                || isSmallWord(terms.peek(words))));
        if (!isDue
                || (!name.fits(slot) && terms.peek(1).is(Name.class))
                || terms.takeName(slot).isEmpty()) {
            return Optional.empty();
        }
        Word word = first.word();
        if (!isSure) {
            bareWords.add(word);
        }
        for (int taken = 1; taken < words; taken++) {
            word = word.through(terms.take().word());
        }
        boolean isQuoted = word.length() > 2 && word.text().startsWith("\"");
        return Optional.of(isQuoted ? new Word(word.source(), word.position() + 1, word.end() - 1) : word);
    }

    /** Before a colon any word is a name, but for the cards of a player whose chips follow. */
    private boolean isNameRatherThanCards(Term term) {
        Term next = terms.peek(1);
        Cards cards = term.as(Cards.class).orElseThrow();
        if (term.isKey() && !isValue(term)) {
            boolean hasSmallLetters = term.word().text().chars().anyMatch(Character::isLowerCase);
            return !next.is(Amount.class)
                    || (!cards.hasSuits() && (isStakesAlone || cards.size() == 1 || hasSmallLetters));
        }
        if (!term.is(Name.class)
                || term.isKey()
                || !isHolding(next)
                || !term.as(Name.class).orElseThrow().fits(Name.Slot.DUE)) {
            return false;
        }
        // Jack AhKh is a player, and Jack 10 is likelier to be a hand.
        boolean isLikelyName = !isLoneRank(next) && !isLoneRank(terms.previous()) && !cards.isCounted();
        // Beside a card with a suit, a bare rank would be refused anyway.
        return next.as(Cards.class).filter(Cards::hasSuits).isPresent() || isLikelyName == terms.usually();
    }

    /** Whether a colon stands before it. */
    static boolean isValue(Term term) {
        return term.word().source().startsWith(":", term.position() - 1);
    }

    private static boolean isLoneRank(Term term) {
        return term.as(Cards.class)
                .filter(cards -> cards.size() == 1 && !cards.hasSuits())
                .isPresent();
    }

    static boolean isHolding(Term term) {
        return term.is(Cards.class)
                || term.is(Amount.class)
                || term.is(CardWord.FOLD)
                || term.is(CardWord.ANY_HAND)
                || term.is(Fault.class);
    }

    static boolean mayBeName(Term term) {
        return term.is(Name.class) || term.is(CardWord.ODD_NAME) || term.isKey();
    }

    /** Whether it can be nothing but a name. */
    static boolean isBare(Term term) {
        return term.meanings().stream().allMatch(Name.class::isInstance);
    }

    private static boolean isSmallWord(Term term) {
        return isBare(term)
                && !term.isKey()
                && Character.isLowerCase(term.word().text().charAt(0));
    }

    private static boolean continuesName(Term word, Term next) {
        return !word.isKey() && next.position() == word.end() + 1 && isCapitalised(word) && isCapitalised(next);
    }

    private static boolean isCapitalised(Term term) {
        return isBare(term)
                && term.as(Name.class)
                        .filter(name -> name.evidence().contains(Name.Evidence.CAPITALISED))
                        .isPresent();
    }

    private static boolean isSlip(Term term) {
        String word = term.word().lower();
        return Spelling.isTypoOf(word, "board")
                || (!term.isKey() && VERSUS.stream().anyMatch(keyword -> Spelling.isSlipFor(word, keyword)));
    }
}
