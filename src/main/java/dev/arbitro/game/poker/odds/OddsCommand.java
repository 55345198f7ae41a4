package dev.arbitro.game.poker.odds;

import static dev.arbitro.game.poker.odds.OddsWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Keypad;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.book.RuleBook;
import dev.arbitro.core.input.Input;
import dev.arbitro.game.poker.keypad.GameKeypad;
import dev.arbitro.game.poker.parsing.CardHints;
import dev.arbitro.game.poker.parsing.Corrections;
import dev.arbitro.game.poker.parsing.TableCommand;
import dev.arbitro.game.poker.parsing.TableQuery;
import dev.arbitro.game.poker.parsing.TableReader;
import dev.arbitro.game.poker.parsing.TermScanner;
import dev.arbitro.game.poker.rules.odds.Deal;
import java.util.List;
import java.util.Optional;

/** {@code /odds}: who was ahead, over every board that can still come. */
public final class OddsCommand implements Command {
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

    private final RuleBook book;

    public OddsCommand(RuleBook book) {
        this.book = book;
    }

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Optional<Keypad> keypad() {
        return Optional.of(new GameKeypad(TableCommand.ODDS));
    }

    @Override
    public Outcome rule(Input input, Request request) {
        TableQuery table;
        try {
            table = TableReader.read(TableCommand.ODDS, input, request);
        } catch (RefusalException noDeal) {
            return Optional.of(input)
                    .filter(TableReader::hasNoDeal)
                    .flatMap(question -> book.explainIfAbout("outs", question, request))
                    .orElseThrow(() -> noDeal);
        }
        if (!table.ranges().isEmpty()) {
            return new RangeRuling(table, request);
        }
        Deal deal = new Deal(table.rules(), table.stillIn(), table.board(), table.dead());
        return new OddsRuling(table, deal, input, request);
    }

    @Override
    public Optional<String> amend(Input input, String change) {
        return TableCommand.amend(input, change);
    }

    @Override
    public boolean usesWord(String word) {
        return TermScanner.isWord(word);
    }

    @Override
    public boolean recognizes(Input input, Request request) {
        return TableReader.recognizes(TableCommand.ODDS, input, request);
    }

    @Override
    public List<String> correct(Input input, Input correction, Request request) {
        return Corrections.apply(TableCommand.ODDS, input, correction, request);
    }

    @Override
    public Hints hints(Input input, Request request) {
        return CardHints.forTable(TableCommand.ODDS, input, request);
    }
}
