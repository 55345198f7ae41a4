package dev.arbitro.game.poker.chop;

import static dev.arbitro.game.poker.chop.ChopWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.game.poker.money.Keyword;
import java.util.List;
import java.util.Optional;

/** {@code /chop}: a deal at the end of a tournament. */
public final class ChopCommand implements Command {
    private static final Usage USAGE = Usage.of(
            "chop",
            "stacks",
            WORDS,
            List.of("Anna 5000 Bruno 3000 Carla 2000 prizes 100 60 40", "Anna 42k Bruno 18.5k prizes €150 €90"));

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        return new ChopReader(input).read(request, USAGE.line(request.withDisplayNames(input.text())));
    }

    @Override
    public boolean recognizes(Input input, Request request) {
        return new ChopReader(input).hasPrizesAndStacks();
    }

    @Override
    public List<String> correct(Input input, Input correction, Request request) {
        return new ChopReader(input).correctedBy(new ChopReader(correction));
    }

    @Override
    public Hints hints(Input input, Request request) {
        boolean needsPrizes = input.words().size() > 3 && input.words().stream().noneMatch(Keyword.PRIZES::isSpelled);
        return needsPrizes ? Hints.words(Optional.empty(), WORDS.words("word.prizes", request.language())) : Hints.NONE;
    }
}
