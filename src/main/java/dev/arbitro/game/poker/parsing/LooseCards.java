package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.parsing.Typos;
import dev.arbitro.core.reading.group.Options;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.notation.CardError;
import dev.arbitro.game.poker.notation.CardGroup;
import dev.arbitro.game.poker.notation.CardLexer;
import dev.arbitro.game.poker.notation.CardReader;
import dev.arbitro.game.poker.notation.CardRun;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.Pronouns;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A text of cards that belong to no player: one hand, an answer in a dialogue, or cards to draw. */
public record LooseCards(List<Term> terms, CardGroup group, CardReader reader) {

    private static final Pattern IN_WORDS = Pattern.compile(".*\\p{Ll}{4}.*");
    /** Cards with suits are read so first. Among cards with none, {@code QQ} is two queens. */
    public static LooseCards of(Input input, Language language) {
        LooseCards cards = of(TermGrammar.ofCards(input, TermGrammar.Mode.CARDS_FIRST), language);
        return cards.group.hasSuits()
                ? cards
                : of(TermGrammar.ofCards(input, TermGrammar.Mode.QUEENS_AS_RANKS), language);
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

    /** The text in rank letters, for cards with no suits. */
    public String inLetters() {
        return terms.stream()
                .map(term -> term instanceof Term.Cards cards
                        ? letters(cards.run(), "")
                        : term.word().text())
                .collect(Collectors.joining(" "));
    }

    /** Whether it names a hand and speaks of cards only in words, as "is four hearts and a spade a flush" does. */
    public boolean describesAHand(Input input) {
        return group.runs().stream()
                        .allMatch(run -> IN_WORDS.matcher(run.word().text()).matches())
                && TermScanner.mentions(input, Keyword.HAND_NAME);
    }

    /** Whether its cards could be a flop or a longer board. */
    public boolean isBoard() {
        return group.size() >= 3
                && group.size() <= Variant.HOLDEM.boardCards()
                && group.hasSuits()
                && group.runs().stream().allMatch(CardRun::isReadable)
                && Set.copyOf(cards()).size() == group.size();
    }

    /** Whether it was typed as hands of equal size, perhaps before a flop: {@code AhKh2c QsQd3c}. */
    public boolean isSeveralHands() {
        List<CardRun> runs = group.runs();
        return runs.size() >= 2
                && runs.stream().allMatch(run -> run.cards().size() > 1 && run.hasSuits())
                && runs.get(0).cards().size() == runs.get(1).cards().size();
    }

    /**
     * Finds what is no card, and the words that have no place here. Labels such as {@code board} say nothing about one hand.
     *
     * @param isUsed whether the command has a use for a term that is not cards
     */
    public void check(Input input, Predicate<Term> isUsed, FirstRefusal faults) {
        reader.checkSpelling(faults);
        for (Term term : terms) {
            if (term instanceof Term.Fault fault) {
                faults.add(fault.refusal());
            }
        }
        if (!group.hasSuits() && group.size() > 2) {
            new CardLexer(new Tokenizer(input)).suitedWord().ifPresent(word -> faults.add(whichSuit(word)));
        }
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

    /** A mistyped suit shows first as a rank with no suit, which stands before it. */
    public List<Fix> respellings(Input input) {
        List<Word> typos = terms.stream()
                .filter(term -> term instanceof Term.Name && !isSpeaker(term))
                .map(Term::word)
                .toList();
        boolean areAllTypos = !group.hasSuits()
                && typos.stream().allMatch(word -> TermScanner.nearest(word).isPresent());
        return areAllTypos
                ? Typos.repairs(input, typos, TermScanner::nearest).stream()
                        .limit(1)
                        .toList()
                : List.of();
    }

    /** Cards with no suit make no flush, which is the opposite of what {@code suited} says. */
    private Refusal whichSuit(Word suited) {
        return Refusal.of(CardError.BAD_CARD, 0, WORDS.say("card.which-suit", suited.quoted()))
                .withRepair(() -> Fix.of(terms.stream()
                        .filter(term -> term instanceof Term.Cards || GameOptions.isAboutGame(term))
                        .map(term -> term instanceof Term.Cards cards
                                ? letters(cards.run(), "♠")
                                : term.word().text())
                        .collect(Collectors.joining(" "))));
    }

    private static String letters(CardRun run, String suit) {
        return run.cards().stream().map(card -> card.rank().letter() + suit).collect(Collectors.joining(" "));
    }

    public static boolean isSpeaker(Term term) {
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
