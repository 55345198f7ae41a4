package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.parsing.Options;
import dev.arbitro.core.parsing.Typos;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.notation.CardError;
import dev.arbitro.game.poker.notation.CardGroup;
import dev.arbitro.game.poker.notation.CardReader;
import dev.arbitro.game.poker.notation.CardRun;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.wording.Pronouns;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A text of cards that belong to no player: one hand, an answer in a dialogue, or cards to draw. */
public record LooseCards(List<Term> terms, CardGroup group, CardReader reader) {
    /** Cards with suits are read so first. Among cards with none, {@code QQ} is two queens. */
    public static LooseCards of(Input input, Language language) {
        List<Term> terms = TermGrammar.ofCards(input, TermGrammar.Mode.CARDS_FIRST);
        if (!groupOf(terms).hasSuits()) {
            terms = TermGrammar.ofCards(input, TermGrammar.Mode.QUEENS_AS_RANKS);
        }
        return of(terms, language);
    }

    /** The other reading of {@code tre otto}: three eights. */
    public LooseCards withItalianCounts(Language language) {
        return of(ItalianCounts.readIn(terms), language);
    }

    private static LooseCards of(List<Term> terms, Language language) {
        CardGroup group = groupOf(terms);
        return new LooseCards(terms, group, new CardReader(List.of(group), language));
    }

    public List<Card> cards() {
        return reader.cards(group);
    }

    /**
     * Finds what is no card, and the words that have no place here. Labels such as {@code board} say nothing about one hand.
     *
     * @param isUsed whether the command has a use for a term that is not cards
     */
    public void check(Input input, Predicate<Term> isUsed, FirstRefusal faults) {
        reader.checkSpelling(faults);
        List<Term> unused = new ArrayList<>(terms);
        unused.removeIf(term -> term instanceof Term.Cards
                || (term instanceof Term.Label label && label.keyword().labelsBoard())
                || isSpeaker(term)
                || term instanceof Term.Details
                || isUsed.test(term));
        if (unused.isEmpty()) {
            return;
        }
        Term first = unused.get(0);
        boolean isWord = first instanceof Term.Name name && !name.hasColon();
        Refusal refusal = isWord
                ? Refusal.of(
                                CardError.BAD_CARD,
                                first.word().position(),
                                WORDS.say("card.unreadable", first.word().quoted()))
                        .withAdvice(WORDS.say("card.how"))
                : Options.unknown(first.word()).withAdvice(WORDS.say("poker.one-hand"));
        // Dropping "vs" or a second name would make one hand of two players' cards.
        boolean isOneHand = unused.stream().allMatch(Term.Name.class::isInstance);
        faults.add(
                isOneHand
                        ? refusal.withRepairs(() -> Typos.repairs(
                                input, unused.stream().map(Term::word).toList(), TermScanner::nearest))
                        : refusal);
    }

    private static boolean isSpeaker(Term term) {
        return term instanceof Term.Name && Pronouns.isSpeaker(term.word().text());
    }

    private static CardGroup groupOf(List<Term> terms) {
        List<CardRun> runs = new ArrayList<>();
        for (Term term : terms) {
            if (term instanceof Term.Cards cards) {
                runs.add(cards.run());
            }
        }
        return CardGroup.of(runs);
    }
}
