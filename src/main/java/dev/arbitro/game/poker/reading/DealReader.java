package dev.arbitro.game.poker.reading;

import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.game.poker.reading.check.DealCheck;
import dev.arbitro.game.poker.reading.group.DealGrammar;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.query.DealQuery;
import dev.arbitro.game.poker.reading.scan.CardScanner;
import java.util.List;
import java.util.Optional;

/** Reads the text of {@code /showdown} or {@code /odds}: scan, names, group and check, each once. */
public record DealReader(CardCommand command, Request request) {

    public DealQuery read(Input input) {
        return stages().read(input, parts -> new DealCheck(parts).query(), DealQuery::text);
    }

    /** Empty for a text that would be refused. */
    public Optional<DealQuery> tryRead(Input input) {
        try {
            return Optional.of(read(input));
        } catch (RefusalException refused) {
            return Optional.empty();
        }
    }

    /** The likeliest parts, unchecked. */
    public DealParts sketch(Input input) {
        return stages().sketch(input).parts();
    }

    /** Every command that takes cards has these stages, and a check of its own. */
    public Reader<DealParts> stages() {
        return Reader.of(
                command == CardCommand.SHOWDOWN ? CardScanner.WITH_STAKES : CardScanner.WITH_RANGES,
                new NameFinder(request, List.of()),
                new DealGrammar(command, request));
    }
}
