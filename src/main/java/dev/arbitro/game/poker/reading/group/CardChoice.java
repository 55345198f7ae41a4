package dev.arbitro.game.poker.reading.group;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.scan.CardWord;
import dev.arbitro.game.poker.reading.scan.Cards;
import dev.arbitro.game.poker.reading.scan.Notation;
import dev.arbitro.game.poker.rules.Range;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Chooses among the cards that one term may be. Each doubt is settled once for the whole line. */
final class CardChoice {

    /** Whether {@code KQ} is the king of quadri, or a king and a queen. */
    private final boolean readsQuadri;

    /** Whether {@code JK} is a joker, or a jack and a king. */
    private final boolean readsJokers;

    /** Whether {@code due sette} is two sevens, or a two and a seven. */
    private final boolean readsCounts;

    /** Whether a lone {@code re} is kings: Italian has no other plural for it. */
    private final boolean readsPairs;

    /** Whether a small {@code a} is always the article, as it is in "three kings and a 5". */
    private final boolean readsArticles;

    CardChoice(CardCommand command, Terms terms, Language language) {
        List<Term> sure = new ArrayList<>();
        List<Term> quadri = new ArrayList<>();
        List<Term> counts = new ArrayList<>();
        boolean mayHaveJokers = false;
        for (Term term : terms.rest()) {
            List<Cards> readings = readingsOf(term);
            if (readings.size() == 1) {
                sure.add(term);
            } else if (readings.size() == 2 && readings.get(0).isJokers()) {
                mayHaveJokers = true;
            } else if (readings.size() == 2 && readings.get(0).hasSuits()) {
                quadri.add(term);
            } else if (readings.size() == 2) {
                counts.add(term);
            }
        }
        readsQuadri = !quadri.isEmpty()
                && isQuadriLikelier(command, sure, quadri, language)
                        == (command == CardCommand.POKER || terms.usually());
        boolean hasSuits = sure.isEmpty()
                || sure.stream().anyMatch(term -> readingsOf(term).get(0).hasSuits());
        readsJokers = mayHaveJokers && hasSuits && terms.usually();
        readsCounts = !counts.isEmpty() && readsCounts(command, terms, sure, counts);
        readsArticles = command == CardCommand.POKER
                && sure.stream()
                        .anyMatch(term -> readingsOf(term).get(0).isSpoken()
                                && readingsOf(term).get(0).size() > 1);
        readsPairs = command == CardCommand.ODDS;
    }

    /** Beside a sure count such as {@code tre re} it is one too if "and" parts them, and else may be. */
    private static boolean readsCounts(CardCommand command, Terms terms, List<Term> sure, List<Term> counts) {
        if (sure.stream().noneMatch(term -> readingsOf(term).get(0).isCounted())) {
            // As a player's whole hand, "due sette" is as likely to be either.
            boolean standAlone = counts.stream()
                    .allMatch(count -> terms.rest().stream()
                            .noneMatch(other -> other.is(Cards.class)
                                    && !other.isIdle()
                                    && (other.end() + 1 == count.position() || count.end() + 1 == other.position())));
            return command == CardCommand.POKER ? !terms.usually() : standAlone && !terms.either();
        }
        String text = terms.input().text();
        return counts.stream()
                        .allMatch(term ->
                                text.startsWith(" e ", term.end()) || text.startsWith(" e ", term.position() - 3))
                || terms.either();
    }

    /** The cards of the next term, if it is any. */
    Optional<Cards> next(Terms terms) {
        Term term = terms.peek();
        if (term.is(CardWord.ANY_HAND)) {
            return Optional.of(Cards.of(term.word(), Range.anyHand()));
        }
        List<Cards> readings = readingsOf(term);
        if (readings.isEmpty() || (term.isIdle() && isPlainWord(terms))) {
            return Optional.empty();
        }
        Cards first = readings.get(0);
        if (readsPairs
                && first.isOwnPlural()
                && !terms.previous().is(Cards.class)
                && !terms.peek(1).is(Cards.class)) {
            return Optional.of(Cards.of(term.word(), Range.of(first.rank(0), first.rank(0), Range.Suits.ANY)));
        }
        if (readings.size() > 1 && first.isJokers()) {
            return Optional.of(readings.get(readsJokers ? 0 : 1));
        }
        boolean takesFirst =
                readings.size() == 1 || (first.hasSuits() ? readsQuadri || isAmongSingleCards(terms) : !readsCounts);
        return Optional.of(takesFirst ? first : readings.get(1));
    }

    private static boolean isQuadriLikelier(
            CardCommand command, List<Term> sure, List<Term> quadri, Language language) {
        Set<Notation> notations = EnumSet.noneOf(Notation.class);
        boolean hasBareRanks = false;
        for (Term term : sure) {
            Cards cards = readingsOf(term).get(0);
            cards.cards().forEach(card -> card.notation().ifPresent(notations::add));
            hasBareRanks |= !cards.hasSuits()
                    && (command == CardCommand.POKER || !(term.is(Amount.class) || term.is(Name.class)));
        }
        if (notations.contains(Notation.ITALIAN) || command == CardCommand.POKER) {
            return notations.contains(Notation.ITALIAN) || !hasBareRanks;
        }
        // Alone, AQ KQ is two ranges, unless it is typed as Italians type cards.
        boolean isTypedAsItalian = language == Language.IT
                && quadri.stream()
                        .noneMatch(term -> term.word().text().contains("Q")
                                || term.word().source().startsWith(",", term.end()));
        return notations.isEmpty() && (isTypedAsItalian || (!hasBareRanks && quadri.size() > 2));
    }

    /** In {@code Ah kq}, and not in {@code Ah Kh QQ}. */
    private static boolean isAmongSingleCards(Terms terms) {
        Term term = terms.peek();
        List<Cards> before = readingsOf(terms.previous());
        return !term.word().text().contains("Q")
                && before.size() == 1
                && before.get(0).size() == 1
                && before.get(0).hasSuits()
                && terms.previous().end() + 1 == term.position();
    }

    /** An {@code a} is an ace beside other ranks. In "I have a K Q", the ace would have been a capital too. */
    private boolean isPlainWord(Terms terms) {
        Word word = terms.peek().word();
        if (word.length() > 1) {
            // "ahah" laughs, and AhAh is two cards.
            return word.text().substring(1).equals(word.lower().substring(1));
        }
        Optional<Cards> next = terms.peek(1).as(Cards.class);
        boolean followsRank = terms.previous()
                .as(Cards.class)
                .filter(cards -> !cards.hasSuits() && !cards.isSpoken())
                .isPresent();
        if (followsRank || terms.previous().isKey()) {
            return false;
        }
        if (word.text().equals("A")) {
            return next.filter(Cards::isSpoken).isPresent()
                    || (next.isEmpty() && !terms.previous().is(Cards.class));
        }
        return readsArticles
                || next.filter(cards -> !cards.hasSuits() && !cards.isSpoken() && cards.size() == 1)
                        .filter(cards -> cards.word().text().equals(cards.word().lower()))
                        .isEmpty();
    }

    private static List<Cards> readingsOf(Term term) {
        List<Cards> readings = new ArrayList<>(2);
        for (Meaning meaning : term.meanings()) {
            if (meaning instanceof Cards cards) {
                readings.add(cards);
            }
        }
        return readings;
    }
}
