package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Referee;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.parsing.Options;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.notation.CardError;
import dev.arbitro.game.poker.notation.CardGroup;
import dev.arbitro.game.poker.notation.CardReader;
import dev.arbitro.game.poker.notation.ScannedWord;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Selection;
import dev.arbitro.game.poker.rules.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The text of {@code /poker}: one player's cards, however many there are so far.
 *
 * @param cards in the order typed
 */
public record HandQuery(PokerRules rules, List<Card> cards, List<Text> assumptions) {
    static final int MAX_CARDS = 7;

    /** Omaha is missing because its hand depends on which cards are the board. */
    static final List<Variant> GAMES = Stream.of(Variant.values())
            .filter(variant -> variant.selection() == Selection.ANY_FIVE)
            .toList();

    /** Whose deck a lone Italian hand is assumed to come from. */
    static final int USUAL_TABLE = 4;

    /** Reads five to seven cards, or none. */
    public static HandQuery read(Input input, Language language) {
        return read(input, true, language);
    }

    /** Reads a hand that may be unfinished. */
    public static HandQuery readSoFar(Input input, Language language) {
        return read(input, false, language);
    }

    private static HandQuery read(Input input, boolean isWhole, Language language) {
        FirstRefusal faults = new FirstRefusal();
        GameOptions options = new GameOptions(GAMES);
        CardGroup group = CardGroup.of(List.of());
        for (Word word : input.words()) {
            if (GameOptions.isOne(word)) {
                faults.attempt(() -> options.take(word));
            } else if (word.hasColon()) {
                faults.add(Options.unknown(word, Option.prefixes(GameOptions.BOTH))
                        .withAdvice(WORDS.say("poker.one-hand")));
            } else {
                group.add(ScannedWord.of(word));
            }
        }
        PokerRules rules =
                options.rules(Variant.HOLDEM, USUAL_TABLE, faults).orElse(Variant.HOLDEM.forTableOf(USUAL_TABLE));
        CardReader reader = new CardReader(List.of(group), language);
        reader.checkSpelling(faults);
        reader.checkDealtFrom(rules.deck(), faults);
        if (group.size() > MAX_CARDS || (isWhole && group.size() > 0 && group.size() < Hand.SIZE)) {
            faults.add(wrongCount(group.size(), language));
        }
        if (!isWhole) {
            // Asked for one card, nobody means a starting hand by "kq".
            faults.throwFirst();
        }
        reader.refuseIfAny(faults, () -> example(language));

        List<Text> assumptions = new ArrayList<>(reader.assumptions());
        if (options.assumesDeck(rules)) {
            assumptions.add(WORDS.say(
                    "assumed.deck", rules.deck().size(), rules.deck().lowest().value()));
        }
        return new HandQuery(rules, reader.cards(group), List.copyOf(assumptions));
    }

    /** A wrong count shows only at the end, so any other fault comes before it. */
    public static Refusal wrongCount(int cards, Language language) {
        return Refusal.of(CardError.CARD_COUNT, Referee.MAX_LINE_LENGTH, WORDS.say("poker.count", cards))
                .withExample(example(language));
    }

    private static String example(Language language) {
        return WORDS.say("example.poker").plain(language);
    }
}
