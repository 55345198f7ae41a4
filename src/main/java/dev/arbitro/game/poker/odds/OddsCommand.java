package dev.arbitro.game.poker.odds;

import static dev.arbitro.game.poker.odds.OddsWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Keypad;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.book.RuleBook;
import dev.arbitro.core.input.Input;
import dev.arbitro.game.poker.keypad.GameKeypad;
import dev.arbitro.game.poker.reading.CardHints;
import dev.arbitro.game.poker.reading.DealLine;
import dev.arbitro.game.poker.reading.DealReader;
import dev.arbitro.game.poker.reading.DealRecognizer;
import dev.arbitro.game.poker.reading.group.DealOptions;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.scan.CardError;
import dev.arbitro.game.poker.reading.scan.CardVocabulary;
import dev.arbitro.game.poker.reading.scan.CardWord;
import java.util.List;
import java.util.Optional;

/** {@code /odds}: who was ahead, over every board that can still come. */
public record OddsCommand(RuleBook book) implements Command {
    private static final Usage USAGE = Usage.of(
            "odds",
            "table",
            WORDS,
            List.of(
                    "AsKs QhQd game:holdem",
                    "Anna:AhKh Bruno:9s9c board:9h5h2c game:holdem",
                    "AK vs QQ game:holdem",
                    "As2sKhQh JdJc9d8c game:omaha8"),
            Usage.Trait.HEAVY);

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Optional<Keypad> keypad() {
        return Optional.of(new GameKeypad(CardCommand.ODDS));
    }

    @Override
    public Outcome rule(Input input, Request request) {
        DealReader reader = new DealReader(CardCommand.ODDS, request);
        DealParts parts = reader.sketch(input);
        Optional<String> ofWinning = insteadOfMaking(parts);
        if (ofWinning.isPresent()) {
            return Refusal.of(CardError.CARD_COUNT, input.end(), WORDS.say("odds.of-making"))
                    .withRepair(() -> Fix.choice(WORDS.say("odds.of-winning"), ofWinning.get()));
        }
        try {
            return new OddsRuling(reader.read(input), input, request);
        } catch (RefusalException noDeal) {
            if (PotOddsRuling.isAsked(parts)) {
                return reader.stages()
                        .read(input, PotOddsRuling::of, ruling -> ruling.price().text());
            }
            if (!DealRecognizer.hasNoDeal(input)) {
                throw noDeal;
            }
            return book.explainIfAbout("outs", input, request)
                    .or(() -> book.explainIfAbout("pot-odds", input, request))
                    .orElseThrow(() -> noDeal);
        }
    }

    /** "The chance of a flush with AhKh" is not the chance of winning with it. This is the text that asks for the latter. */
    private static Optional<String> insteadOfMaking(DealParts parts) {
        long typed =
                parts.cards().stream().filter(card -> !card.word().isEmpty()).count();
        if (typed > 2) {
            return parts.options().handAskedFor().map(hand -> parts.input().replacing(hand, ""));
        }
        boolean asks = typed == 2
                && parts.options().has(CardWord.ASKS_ODDS)
                && parts.options().hasAny(DealOptions::isHandToMake);
        return parts.piles().stream()
                .filter(pile -> asks && pile.size() > 0)
                .findFirst()
                .map(pile -> pile.cardsWord().text());
    }

    @Override
    public Optional<String> amend(Input input, String change) {
        return DealLine.amend(input, change);
    }

    @Override
    public boolean usesWord(String word) {
        return !CardVocabulary.ALL.meaningsOf(word).isEmpty();
    }

    @Override
    public boolean recognizes(Input input, Request request) {
        return DealRecognizer.isOdds(input, request);
    }

    @Override
    public List<String> correct(Input input, Input correction, Request request) {
        return DealLine.corrected(new DealReader(CardCommand.ODDS, request), input, correction);
    }

    @Override
    public Hints hints(Input input, Request request) {
        return CardHints.forDeal(new DealReader(CardCommand.ODDS, request), input);
    }
}
