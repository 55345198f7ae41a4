package dev.arbitro.game.poker.chop;

import static dev.arbitro.game.poker.chop.ChopWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reading.scan.Amounts;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.game.poker.money.group.Clause;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import java.util.List;
import java.util.Optional;

/** {@code /chop}: a deal at the end of a tournament. */
public final class ChopCommand implements Command {
    private static final Usage USAGE = Usage.of(
            "chop",
            "stacks",
            WORDS,
            List.of("Anna 5000 Bruno 3000 Carla 2000 prizes 100 60 40", "Anna 42k Bruno 18.5k prizes €150 €90"));

    private static final Scanner SCANNER = new Scanner(ChopWord.VOCABULARY, MoneyWord.VOCABULARY, Amounts::at);

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        ChopQuery query = reader(request).read(input, parts -> ChopQuery.check(parts, input));
        return new ChopRuling(
                query.players(), query.chop(), query.money(), USAGE.line(request.withDisplayNames(input.text())));
    }

    @Override
    public boolean recognizes(Input input, Request request) {
        ChopParts parts = reader(request).sketch(input).parts();
        return !parts.prizes.isEmpty() && parts.stacks.stream().anyMatch(Clause::hasFigure);
    }

    @Override
    public List<String> correct(Input input, Input correction, Request request) {
        return reader(request).corrected(input, correction);
    }

    @Override
    public Hints hints(Input input, Request request) {
        boolean needsPrizes =
                input.words().size() > 3 && SCANNER.scan(input).stream().noneMatch(term -> term.is(ChopWord.PRIZES));
        return needsPrizes ? Hints.words(Optional.empty(), WORDS.words("word.prizes", request.language())) : Hints.NONE;
    }

    private static Reader<ChopParts> reader(Request request) {
        return Reader.of(SCANNER, new NameFinder(request, List.of()), ChopParts::new);
    }
}
